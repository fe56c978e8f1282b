with

relations as (
    select * from {{ ref('int_streets__osm_boundaries') }}
),

polygons as (
    select
        city_id,
        max(name) as name,
        round(max(population))::bigint as population,
        st_normalize(
            list_reduce(list(geom order by geom), lambda whole, part: st_union(whole, part)) -- noqa
        ) as geom
    from {{ source('streets', 'street_polygons') }}
    group by city_id
),

junctions as (
    select junctions.*
    from {{ ref('int_streets__junctions') }} as junctions
    cross join {{ source('streets', 'street_city_settings') }} as settings
    where settings.is_whole_extract
),

-- An extract that straddles the 180th meridian has its hull drawn east of it, and then split.
meridian as (
    select max(lon) - min(lon) > 180 and min(abs(lon)) > 90 as is_straddled from junctions
),

hull as (
    select
        st_convexhull(st_collect(list(st_point(
            junctions.lon + if(meridian.is_straddled and junctions.lon < 0, 360, 0), junctions.lat
        )))) as geom
    from junctions
    cross join meridian
),

whole_extract as (
    select
        'extract' as city_id,
        case
            when st_area(hull.geom) > 0
                then st_normalize(st_collectionextract(st_union(
                    st_intersection(hull.geom, st_makeenvelope(-180, -90, 180, 90)),
                    st_translate(
                        st_intersection(hull.geom, st_makeenvelope(180, -90, 540, 90)), -360, 0
                    )
                ), 3))
        end as geom
    from hull
    cross join {{ source('streets', 'street_city_settings') }} as settings
    where settings.is_whole_extract
),

cities as (
    select * exclude (has_unread_population) from relations
    where
        case
            when (select count(closed.geom) > 0 from relations as closed) then geom is not null
            else {{ refuse(
                "'The extract cuts off every boundary of that admin_level. Use a larger extract, '"
                ~ " || 'choose another level, or leave `cities` out to take it as one city.'"
            ) }}
        end
    union all by name
    select * from polygons
    union all by name
    select * from whole_extract
)

select
    city_id,
    name,
    population,
    {{ area_km2('geom') }} as area_km2,
    geom
from cities
