with

prices as (select * from {{ source('imagery', 'imagery_prices') }}),

settings as (select * from {{ source('imagery', 'imagery_price_settings') }}),

images as (
    select
        *,
        {{ earth_axes('lon', 'lat') }}
    from {{ ref('int_imagery__images') }}
    where feature_id is not null
),

pictured as (
    select image_id from prices
    where image_id is not null
),

id_matches as (
    {{ matched_ids('pictured', 'image_id', 'the prices', 'images', 'image_id', 'the images') }}
),

-- Listings are numbered by their content, so that the order of the file changes nothing.
listings as (
    select
        row_number() over (order by prices)::integer as listing,  -- noqa: RF02
        prices.price,
        prices.area,
        prices.housing_type,
        prices.image_id,
        images.feature_id,
        coalesce(prices.lon, images.lon) as lon,
        coalesce(prices.lat, images.lat) as lat,
        prices.price / if(count(prices.area) over () > 0, prices.area, 1) as unit_price
    from prices
    left join id_matches on prices.image_id = id_matches.id
    left join images on id_matches.other_id = images.image_id
),

seekers as (
    select
        listing,
        {{ earth_axes('lon', 'lat') }}
    from listings
    where feature_id is null and lon is not null
),

-- Cubes are twice the distance wide, so a listing's reach touches eight of them.
reaches as (
    select
        seekers.*,
        settings.distance_m,
        settings.max_images,
        floor(seekers.x / (2 * settings.distance_m) - 0.5) + corners.corner % 2 as cube_x,
        floor(seekers.y / (2 * settings.distance_m) - 0.5) + corners.corner // 2 % 2 as cube_y,
        floor(seekers.z / (2 * settings.distance_m) - 0.5) + corners.corner // 4 as cube_z
    from seekers
    cross join settings
    cross join range(8) as corners (corner)
),

cubes as (
    select
        images.*,
        floor(images.x / (2 * settings.distance_m)) as cube_x,
        floor(images.y / (2 * settings.distance_m)) as cube_y,
        floor(images.z / (2 * settings.distance_m)) as cube_z
    from images
    cross join settings
),

pairs as (
    select
        reaches.listing,
        reaches.distance_m,
        reaches.max_images,
        cubes.feature_id,
        sqrt(
            pow(reaches.x - cubes.x, 2) + pow(reaches.y - cubes.y, 2) + pow(reaches.z - cubes.z, 2)
        ) as gap_m
    from reaches
    inner join cubes using (cube_x, cube_y, cube_z)
),

nearby as (
    select
        listing,
        min_by(feature_id, (gap_m, feature_id), max_images) as feature_ids
    from pairs
    where gap_m <= distance_m
    group by listing
),

judged as (
    select
        listings.*,
        if(listings.feature_id is null, nearby.feature_ids, [listings.feature_id]) as feature_ids,
        case
            when not coalesce(listings.price > 0, false) then 'no price above zero'
            when not coalesce(listings.unit_price > 0 and isfinite(listings.unit_price), false)
                then 'no area above zero'
            when listings.lon is null then 'no position and no known image'
            when listings.feature_id is null and nearby.listing is null then 'no image nearby'
        end as problem
    from listings
    left join nearby on listings.listing = nearby.listing
)

select
    judged.* exclude (feature_id, unit_price),  -- noqa: RF02
    case when judged.problem is null then ln(judged.unit_price) end as log_price,
    {{ block_number('judged.lon', 'judged.lat', 'folding.block_m') }} as block
from judged
cross join {{ source('imagery', 'imagery_fold_settings') }} as folding
where case
    when exists (select 1 from nearby) or exists (select 1 from id_matches) then true
    when not exists (select 1 from seekers) or not exists (select 1 from images) then true
    else {{ refuse(
        "'No listing of the prices lies near an image. Check that both cover the same place and '
        || 'that latitude and longitude are not swapped, or raise `price_model.distance_m`.'"
    ) }}
end
