with

by_lens as (
    {% for lens in ['streets', 'rail', 'imagery', 'attendance', 'places'] %}
        select
            {{ loop.index }} as lens_order,
            '{{ lens }}' as lens,
            position as lens_position,
            finding
        from {{ ref('int_' ~ lens ~ '__findings') }}
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
)

select
    row_number() over (order by lens_order, lens_position, finding)::integer as position,
    lens,
    finding
from by_lens
where finding is not null
order by 1
