with

routes as (select * from {{ ref('stg_rail__routes') }}),

repeats as (
    select
        network,
        trip_id,
        sum(runs)::bigint as runs
    from {{ source('rail', 'rail_gtfs_frequencies') }}
    group by all
),

trips as (
    select
        network,
        trip_id,
        route_id,
        given.service_id,
        coalesce(repeats.runs, 1) as runs
    from {{ source('rail', 'rail_gtfs_trips') }} as given
    inner join routes using (network, route_id)
    left join repeats using (network, trip_id)
    where routes.is_chosen
),

of_other_modes as (
    select
        network,
        string_agg(distinct route_type, ', ' order by route_type) as route_types
    from routes
    group by network
    having not bool_or(is_chosen)
)

select * from trips

{{ refuse_network(
    'of_other_modes',
    'no route is of the chosen `modes`. The route types in the feed are {}: list some of them, '
    ~ 'or set `modes: all`.',
    ['route_types']
) }}
