{#
    For each way in `tags` that matches a rule of the study's network, the `outcome` column of
    the rule with the highest priority. Values match whole.
#}
{% macro deciding_rule(tags, rules, outcome) -%}
    select
        tags.way_id,
        arg_max(rules.{{ outcome }}, rules.precedence) as {{ outcome }}
    from {{ tags }} as tags
    inner join (
        select
            rules.tag,
            unnest(string_split(rules.tag_values, ' ')) as value,
            rules.{{ outcome }},
            rank() over (order by rules.priority, rules.{{ outcome }}) as precedence
        from {{ rules }} as rules
        inner join {{ source('streets', 'street_graph_settings') }} as settings
            on list_contains(string_split(rules.networks, ' '), settings.network)
    ) as rules on tags.tag = rules.tag and tags.value = rules.value
    group by tags.way_id
{%- endmacro %}
