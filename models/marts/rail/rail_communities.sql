with

members as (
    select
        network,
        method,
        level,
        generate_subscripts(community, 1) - 1 as station_no,
        unnest(community) as community,
        unnest(is_neutral) as is_neutral
    from {{ ref('int_rail__partitions') }}
),

neighbours as (
    select
        network,
        unnest(station_no) as centre_no,
        unnest(neighbour_no) as station_no
    from {{ ref('int_rail__neighbours') }}
),

-- The share is over a half, so at most one community surrounds a station.
surroundings as (
    select
        network,
        members.method,
        members.level,
        neighbours.centre_no as station_no,
        members.community
    from neighbours
    inner join members using (network, station_no)
    inner join {{ source('rail', 'rail_amid_settings') }} as settings using (network)
    group by all
    having count(*) / any_value(settings.amid_neighbours) >= any_value(settings.amid_share)
)

select
    network,
    method,
    level,
    stations.station_id,
    members.community,
    members.is_neutral,
    nullif(surroundings.community, members.community) as amid_community
from members
inner join {{ ref('int_rail__stations') }} as stations using (network, station_no)
left join surroundings using (network, method, level, station_no)
order by network, method, level, stations.station_id
