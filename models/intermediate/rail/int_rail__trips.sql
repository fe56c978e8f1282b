with

settings as (select * from {{ source('rail', 'rail_network_settings') }}),

running as (
    select
        network,
        trips.trip_id,
        if(settings.train = 'route', trips.route_id, trips.trip_id) as train_id,
        if(settings.train = 'route', 1, trips.runs) as runs
    from {{ ref('int_rail__feed_trips') }} as trips
    inner join {{ ref('int_rail__services') }} using (network, service_id)
    inner join settings using (network)
),

from_feeds as (
    select
        network,
        trip_id,
        running.train_id,
        running.runs,
        count(calls.sequence) = count(*) as is_ordered,
        {{ ordered_list('stops.station_id', 'calls.sequence') }} as station_ids
    from {{ source('rail', 'rail_gtfs_stop_times') }} as calls
    inner join running using (network, trip_id)
    inner join {{ ref('stg_rail__stops') }} as stops using (network, stop_id)
    where not calls.is_passing
    group by all
),

from_timetables as (
    select
        network,
        train_id as trip_id,
        train_id,
        1 as runs,
        count(sequence) = count(*) as is_ordered,
        {{ ordered_list('station_id', 'sequence') }} as station_ids
    from {{ source('rail', 'rail_calls') }}
    group by all
)

select * from from_feeds
union all
select * from from_timetables

{{ refuse_network(
    "settings where kind = 'gtfs' and network not in (select network from from_feeds)",
    'no trip has a stop. The ids in stop_times.txt must be those of trips.txt and stops.txt, '
    ~ 'and the route_id of a trip must be in routes.txt.'
) }}
