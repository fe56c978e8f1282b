with

sizes as (
    select
        network,
        method,
        level,
        count(*) as communities,
        count(*) filter (stations = 1) as lone_stations,
        max(stations) / sum(stations) as largest_share,
        weighted_avg(compactness, stations) as compactness
    from {{ ref('rail_community_profiles') }}
    group by all
)

select
    sizes.*,
    {{ finite('partitions.modularity') }} as modularity,
    row_number() over (
        partition by network, method order by partitions.modularity desc, level asc
    ) = 1 as is_default
from sizes
inner join {{ ref('int_rail__partitions') }} as partitions using (network, method, level)
order by network, method, level
