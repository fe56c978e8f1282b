with

measures as (
    {% for lens in ['streets', 'rail', 'imagery', 'attendance'] %}
        select
            '{{ lens }}' as lens,
            *
        from {{ ref('int_places__' ~ lens) }}
        {% if not loop.last %}union all by name{% endif %}
    {% endfor %}
),

scaled as (
    select
        *,
        -- Ten trains against none differ more than 110 against 100.
        if(is_count, ln(1 + value), value) as level,
        avg(level) filter (where is_outlier is not true) over measure_of_lens as mean,
        stddev_pop(level) filter (where is_outlier is not true) over measure_of_lens as spread
    from measures
    where value is not null
    window measure_of_lens as (partition by lens, measure)
)

select
    place_id,
    lens,
    measure,
    value::double as value,
    unit::varchar as unit,
    case when spread > 1e-12 * greatest(abs(mean), 1e-3) then (level - mean) / spread end as z
from scaled
order by place_id, lens, measure
