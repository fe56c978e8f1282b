{#
    One row of a lens's quality model, or none if `relation` is empty. `relation` holds the
    affected rows, and may be followed by a where clause; `example` and `source` are SQL.
#}
{% macro quality_finding(source, problem, relation, example='null') -%}
    select
        ({{ source }})::varchar as source,
        '{{ problem | replace("'", "''") }}' as problem,
        count(*) as "rows",
        min(({{ example }})::varchar) as example
    from {{ relation }}
    group by 1
    having count(*) > 0
{%- endmacro %}
