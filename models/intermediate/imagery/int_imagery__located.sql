with

points as (
    select distinct
        image_id,
        city,
        neighbourhood,
        file,
        lon,
        lat,
        st_point(lon, lat) as geom
    from {{ source('imagery', 'imagery_images') }}
    where image_id is not null and lon is not null
),

boundaries as (select * from {{ ref('stg_imagery__boundaries') }}),

{% for level in ['city', 'neighbourhood'] %}
    {{ level }}_shapes as (
        select
            *,
            st_area(geom) as extent
        from boundaries
        where level = '{{ level }}'
    ),

    -- Where shapes overlap or share an edge, the smallest wins.
    {{ level }}_matches as (
        select
            points.image_id,
            min((shapes.extent, shapes.area_id))[2] as area_id,
            min_by(shapes.name, (shapes.extent, shapes.area_id, shapes.name)) as name
        from points
        inner join {{ level }}_shapes as shapes on st_intersects(shapes.geom, points.geom)
        group by points.image_id
    ),
{% endfor %}

checks as (
    select
        {{ areas_meet('city_matches', 'points', 'the images', 'city_shapes', 'the cities') }}
            as cities_meet,
        {{ areas_meet(
            'neighbourhood_matches', 'points', 'the images',
            'neighbourhood_shapes', 'the neighbourhoods'
        ) }} as neighbourhoods_meet
),

named as (
    select
        points.image_id,
        points.file,
        points.lon,
        points.lat,
        coalesce(points.city, cities.name) as city,
        coalesce(points.neighbourhood, neighbourhoods.name) as neighbourhood,
        if(points.city is null, cities.area_id, null) as city_id,
        if(points.neighbourhood is null, neighbourhoods.area_id, null) as neighbourhood_id
    from points
    left join city_matches as cities on points.image_id = cities.image_id
    left join neighbourhood_matches as neighbourhoods on points.image_id = neighbourhoods.image_id
    cross join checks
    where checks.cities_meet and checks.neighbourhoods_meet
),

-- Two boundaries with one name are two areas, and so are namesakes in two cities.
distinct_cities as (
    select
        * exclude (city),
        case
            when min(city_id) over namesakes <> max(city_id) over namesakes
                then concat(city, ' (' || city_id || ')')
            else city
        end as city
    from named
    window namesakes as (partition by city)
)

select
    *,
    neighbourhood || concat(
        case
            when min(neighbourhood_id) over in_city <> max(neighbourhood_id) over in_city
                then ' (' || neighbourhood_id || ')'
        end,
        case when min(city) over anywhere <> max(city) over anywhere then ', ' || city end
    ) as neighbourhood_area
from distinct_cities
window
    in_city as (partition by neighbourhood, city),
    anywhere as (partition by neighbourhood)
