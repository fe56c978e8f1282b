with

known as (
    select attributes.*
    from {{ ref('int_imagery__attributes') }} as attributes
    cross join {{ source('imagery', 'imagery_feature_origin') }} as origin
    where origin.kind = 'attributes' and abs(attributes.value) < 1e38
),

usual as (
    select
        attribute,
        median(value) as value
    from known
    group by attribute
),

images as (select distinct image_id from known)

select
    images.image_id,
    list(coalesce(known.value, usual.value)::float order by usual.attribute) as features,
    count(*) - count(known.value) as filled
from images
cross join usual
left join known on images.image_id = known.image_id and usual.attribute = known.attribute
group by images.image_id
