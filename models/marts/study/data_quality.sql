with

problems as (
    select
        lens,
        source,
        problem,
        "rows",
        example
    from {{ source('study', 'load_notes') }}

    {% for lens in ['streets', 'rail', 'imagery', 'attendance', 'places'] %}
        union all by name
        select
            '{{ lens }}' as lens,
            *
        from {{ ref('int_' ~ lens ~ '__quality') }}
    {% endfor %}
)

select
    lens,
    source,
    problem,
    sum("rows")::bigint as "rows",
    min(example) as example
from problems
group by all
order by all
