{#
    Ends a model: stops the build if `networks`, a relation that may be followed by a where
    clause, has a row. `message` is a format string, and `arguments` is SQL for its blanks.
#}
{% macro refuse_network(networks, message, arguments=[]) -%}
    union all by name
    select
        {{ refuse(
            "format('rail.{}: " ~ message ~ "', " ~ (['network'] + arguments) | join(', ') ~ ")"
        ) }}::varchar as network
    from {{ networks }}
{%- endmacro %}
