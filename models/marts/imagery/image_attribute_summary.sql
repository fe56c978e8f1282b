with

by_area as (
    select
        attributes.attribute,
        count(*) as images,
        avg(attributes.value) as mean,
        var_pop(attributes.value) as variance
    from {{ ref('image_attributes') }} as attributes
    inner join {{ ref('images') }} as images on attributes.image_id = images.image_id
    group by attributes.attribute, images.city, images.neighbourhood_area
),

within_areas as (
    select
        attribute,
        weighted_avg(variance, images) as variance
    from by_area
    group by attribute
),

overall as (
    select
        attribute,
        count(*) as images,
        avg(value) as mean,
        var_pop(value) as variance,
        min(value) as minimum,
        quantile_cont(value, 0.02) as low,
        quantile_cont(value, 0.98) as high,
        max(value) as maximum,
        1 - 1 / pow(2, entropy(value)) as variety
    from {{ ref('image_attributes') }}
    group by attribute
),

judged as (
    select
        overall.*,
        case
            when overall.minimum < overall.maximum
                then greatest(1 - within_areas.variance / overall.variance, 0)
        end as between_areas
    from overall
    inner join within_areas on overall.attribute = within_areas.attribute
)

select
    attribute,
    images,
    mean,
    sqrt(variance) as standard_deviation,
    minimum,
    low,
    high,
    maximum,
    between_areas,
    -- A class seen in one photo of a small area would otherwise come first.
    row_number() over (
        order by variety >= 0.5 desc, round(between_areas, 9) desc nulls last, attribute asc
    )::integer as rank
from judged
order by rank
