-- The stations, images and zones that belong to each place.
with

places as (select * from {{ ref('places') }}),

-- A gate or a counter has no area, so it takes in what lies within walking distance.
catchments as (
    select
        places.place_id,
        places.kind,
        cos(radians(places.lat)) as squeeze,
        case
            when st_dimension(places.geom) = 2 then places.geom
            else st_scale(
                st_buffer(st_scale(places.geom, squeeze, 1), settings.point_radius_m / 111195),
                1 / squeeze,
                1
            )
        end as geom
    from places
    cross join {{ source('places', 'place_join_settings') }} as settings
),

objects as (
    select
        'rail' as lens,
        network,
        station_id as member_id,
        null as own_place_id,
        false as is_own_kind,
        geom
    from {{ ref('rail_stations') }}

    union all by name

    select
        'imagery' as lens,
        image_id as member_id,
        case (select min(places.kind) from places)
            when 'image city' then city
            else neighbourhood_area
        end as own_place_id,
        (select min(places.kind) from places) like 'image %' as is_own_kind,
        geom
    from {{ ref('images') }}

    union all by name

    select
        'attendance' as lens,
        zone_id as member_id,
        zone_id as own_place_id,
        (select min(places.kind) from places) = 'attendance zone' as is_own_kind,
        geom
    from {{ ref('attendance_zone_shapes') }}
),

others as (
    select * from objects
    where not is_own_kind
),

overlaid as (
    select
        others.lens,
        others.network,
        others.member_id,
        catchments.place_id,
        case
            when st_dimension(others.geom) < 2 then 1
            else st_area(st_intersection(others.geom, catchments.geom)) / st_area(others.geom)
        end as weight
    from others
    inner join catchments on st_intersects(others.geom, catchments.geom)
)

select * from overlaid
-- A zone that only touches a place's border is no part of it.
where weight > 1e-6

union all

select
    lens,
    network,
    member_id,
    own_place_id as place_id,
    1 as weight
from objects
where is_own_kind and own_place_id is not null
