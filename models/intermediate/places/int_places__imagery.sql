{{ config(materialized='ephemeral') }}

with

images as (
    select
        members.place_id,
        members.member_id as image_id,
        types.cluster
    from {{ ref('int_places__members') }} as members
    left join {{ ref('image_clusters') }} as types on members.member_id = types.image_id
    where members.lens = 'imagery'
)

select
    images.place_id,
    'visual type ' || types.cluster as measure,
    'share' as unit,
    avg((images.cluster = types.cluster)::integer) as value
from images
cross join {{ ref('image_types') }} as types
group by images.place_id, types.cluster

union all

select
    images.place_id,
    'mean ' || attributes.attribute as measure,
    null as unit,
    avg(attributes.value) as value
from images
inner join {{ ref('image_attributes') }} as attributes on images.image_id = attributes.image_id
-- Hue is an angle: two reds, at 350° and 10°, would average to cyan.
where attributes.attribute <> 'hue'
group by images.place_id, attributes.attribute
