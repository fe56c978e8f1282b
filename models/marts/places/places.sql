with

candidates as (
    select
        1 as preference,
        'street city' as kind,
        city_id as place_id,
        name,
        geom
    from {{ ref('street_cities') }}

    union all

    select
        2 as preference,
        'attendance zone' as kind,
        zone_id as place_id,
        name,
        geom
    from {{ ref('attendance_zone_shapes') }}

    union all

    select
        if(level = 'neighbourhood', 3, 4) as preference,
        'image ' || level as kind,
        area as place_id,
        area as name,
        geom
    from {{ ref('image_areas') }}
),

-- A kind with one member, such as a whole extract, has nothing to compare.
chosen as (
    select preference
    from candidates
    group by preference
    order by count(*) = 1, preference
    limit 1
)

select
    place_id,
    coalesce(name, place_id) as name,
    kind,
    st_x(st_pointonsurface(geom)) as lon,
    st_y(st_pointonsurface(geom)) as lat,
    geom
from candidates
where preference in (select chosen.preference from chosen)
order by place_id
