with

legs as (
    select
        network,
        unnest(station_ids[1:-2]) as origin,
        unnest(station_ids[2:]) as destination
    from (
        select distinct
            network,
            station_ids
        from {{ ref('int_rail__trips') }}
        where is_ordered
    )
),

segments as (
    select distinct
        network,
        least(origin, destination) as station_a,
        greatest(origin, destination) as station_b
    from legs
    where origin <> destination
)

select
    segments.*,
    {{ distance_m('a.lon', 'a.lat', 'b.lon', 'b.lat') }} / 1000 as distance_km,
    case
        when a.lon is not null and b.lon is not null
            then st_makeline(st_point(a.lon, a.lat), st_point(b.lon, b.lat))
    end as geom
from segments
inner join {{ ref('int_rail__stations') }} as a
    on segments.network = a.network and segments.station_a = a.station_id
inner join {{ ref('int_rail__stations') }} as b
    on segments.network = b.network and segments.station_b = b.station_id
order by 1, 2, 3
