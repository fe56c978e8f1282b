with

served as (
    select
        network,
        station_no,
        station_id,
        sum(trains)::bigint as trains
    from {{ ref('int_rail__pattern_stops') }}
    group by all
),

listed as (select * from {{ source('rail', 'rail_listed') }}),

matches as (
    {{ matched_ids(
        'served', 'station_id', 'the stations served', 'listed', 'station_id', '`stations`',
        per='network'
    ) }}
),

spellings as (
    select
        network,
        station_id,
        name
    from {{ source('rail', 'rail_calls') }}
    where name is not null
    group by network, station_id, name
    qualify row_number() over (partition by network, station_id order by count(*) desc, name) = 1
)

select
    served.network,
    served.station_no,
    served.station_id,
    coalesce(listed.name, stops.name, spellings.name, served.station_id) as name,
    case when settings.kind <> 'pairs' then served.trains end as trains,
    coalesce(listed.lon, stops.lon) as lon,
    coalesce(listed.lat, stops.lat) as lat
from served
inner join {{ source('rail', 'rail_network_settings') }} as settings
    on served.network = settings.network
left join matches on served.network = matches.network and served.station_id = matches.id
left join listed on matches.network = listed.network and matches.other_id = listed.station_id
left join {{ source('rail', 'rail_gtfs_stops') }} as stops
    on served.network = stops.network and served.station_id = stops.stop_id
left join spellings
    on served.network = spellings.network and served.station_id = spellings.station_id
