with

gaps as (
    select
        network,
        generate_subscripts(station_a, 1)::integer as rank,
        unnest(station_a) as a_no,
        unnest(station_b) as b_no,
        unnest(distance_km) as distance_km,
        unnest(trains_a) as trains_a,
        unnest(trains_b) as trains_b,
        unnest(trains) as trains,
        unnest(expected_trains) as expected_trains
    from {{ ref('int_rail__gaps') }}
)

select
    gaps.* exclude (a_no, b_no),  -- noqa: RF02
    a.station_id as station_a,
    b.station_id as station_b,
    a.name as name_a,
    b.name as name_b,
    st_makeline(st_point(a.lon, a.lat), st_point(b.lon, b.lat))::geometry as geom
from gaps
inner join {{ ref('int_rail__stations') }} as a
    on gaps.network = a.network and gaps.a_no = a.station_no
inner join {{ ref('int_rail__stations') }} as b
    on gaps.network = b.network and gaps.b_no = b.station_no
order by gaps.network, gaps.rank
