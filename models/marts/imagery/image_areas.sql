with

images as (select * from {{ ref('int_imagery__images') }}),

members as (
    select
        unnest(['city', 'neighbourhood']) as level,
        unnest([city, neighbourhood_area]) as area,
        unnest([city, neighbourhood]) as name,
        unnest([city_id, neighbourhood_id]) as area_id,
        city,
        lon,
        lat
    from images
),

areas as (
    select
        level,
        area,
        min(name) as name,
        min(area_id) as area_id,
        min(city) as city,
        count(*) as images,
        st_collect(list(st_point(lon, lat) order by lon, lat)) as points
    from members
    where area is not null
    group by level, area
),

-- An area that the images' table names takes the boundary of that name or id which it touches.
bounded as (
    select
        areas.level,
        areas.area,
        st_union_agg(shapes.geom order by st_aswkb(shapes.geom)) as geom
    from areas
    inner join {{ ref('stg_imagery__boundaries') }} as shapes on areas.level = shapes.level
    where
        case
            when areas.area_id is not null then areas.area_id = shapes.area_id
            when areas.name in (shapes.name, shapes.area_id)
                then st_intersects(shapes.geom, areas.points)
        end
    group by areas.level, areas.area
)

select
    areas.level,
    areas.area,
    areas.city,
    areas.images,
    bounded.geom is not null as has_boundary,
    case
        when bounded.geom is not null then bounded.geom
        -- A hull across the 180th meridian would wrap the wrong way round the Earth.
        when st_xmax(areas.points) - st_xmin(areas.points) > 180 then areas.points
        else st_convexhull(areas.points)
    end as geom
from areas
left join bounded on areas.level = bounded.level and areas.area = bounded.area
order by areas.level, areas.area
