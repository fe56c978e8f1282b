with

bins as (
    select
        city_id,
        10 * (generate_subscripts(bearing_counts, 1) - 1) as bearing_deg,
        unnest(bearing_counts) as segments
    from {{ ref('int_streets__measures') }}
)

select
    city_id,
    bearing_deg::integer as bearing_deg,
    segments,
    segments / nullif(sum(segments) over (partition by city_id), 0) as share
from bins
order by city_id, bearing_deg
