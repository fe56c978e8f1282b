with

located as (select * from {{ ref('int_imagery__located') }}),

features as (
    select image_id from {{ source('imagery', 'imagery_features') }}
    union all
    select image_id from {{ ref('int_imagery__attribute_features') }}
),

matches as (
    {{ matched_ids('located', 'image_id', 'the images', 'features', 'image_id', 'the features') }}
)

select
    located.*,
    matches.other_id as feature_id
from located
left join matches on located.image_id = matches.id
-- A study with positions alone still gets its map.
where matches.id is not null or not exists (select 1 from features)
