with

counts as (
    select
        network,
        'trains_per_station' as measure,
        trains as value,
        count(*) as frequency
    from {{ ref('rail_stations') }}
    where trains is not null
    group by all
    union all
    select
        network,
        'degree' as measure,
        degree as value,
        count(*) as frequency
    from {{ ref('rail_stations') }}
    group by all
    union all
    select
        network,
        'stops_per_train' as measure,
        stops as value,
        sum(runs)::bigint as frequency
    from {{ ref('rail_trains') }}
    group by all
)

select
    *,
    frequency / sum(frequency) over whole as share,
    sum(frequency) over (partition by network, measure order by value desc)
    / sum(frequency) over whole as share_at_least
from counts
window whole as (partition by network, measure)
order by network, measure, value
