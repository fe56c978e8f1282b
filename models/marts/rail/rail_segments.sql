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
),

placed as (
    select
        segments.*,
        st_point(a.lon, a.lat) as point_a,
        st_point(b.lon, b.lat) as point_b,
        {{ distance_m('a.lon', 'a.lat', 'b.lon', 'b.lat') }} as length_m
    from segments
    inner join {{ ref('int_rail__stations') }} as a
        on segments.network = a.network and segments.station_a = a.station_id
    inner join {{ ref('int_rail__stations') }} as b
        on segments.network = b.network and segments.station_b = b.station_id
),

ends as (
    select
        network,
        station_a,
        station_b,
        length_m,
        unnest([station_a, station_b]) as near_id,
        unnest([st_x(point_b), st_x(point_a)]) as far_lon,
        unnest([st_y(point_b), st_y(point_a)]) as far_lat
    from placed
),

-- A next stop of either end lies within the circle that has the segment as its diameter.
passing as (
    select distinct
        network,
        long.station_a,
        long.station_b
    from ends as long
    inner join ends as short using (network, near_id)
    where
        short.length_m between 1 and long.length_m - 1
        and pow(short.length_m, 2)
        + pow({{ distance_m('short.far_lon', 'short.far_lat', 'long.far_lon', 'long.far_lat') }}, 2)
        < pow(long.length_m, 2)
)

select
    network,
    station_a,
    station_b,
    placed.length_m / 1000 as distance_km,
    passing.network is not null as passes_station,
    case
        when placed.length_m is not null
            then st_makeline(placed.point_a, placed.point_b)
    end as geom
from placed
left join passing using (network, station_a, station_b)
order by 1, 2, 3
