with

images as (select * from {{ ref('int_imagery__located') }}),

given as (
    select distinct on (image_id) *
    from {{ source('imagery', 'imagery_attributes') }}
    where image_id is not null
),

matches as (
    {{ matched_ids('images', 'image_id', 'the images', 'given', 'image_id', 'the attributes') }}
),

supplied as (
    select
        matches.id as image_id,
        given.image_id as supplied_id,
        unnest(given.attributes) as attribute,
        unnest(given."values") as value
    from given
    inner join matches on given.image_id = matches.other_id
),

{% set rules = ['sky', 'greenery', 'hue', 'saturation', 'brightness', 'entropy', 'edge_density'] %}

measured as (
    select
        image_id,
        unnest({{ rules }}) as attribute,
        unnest([{{ rules | join(', ') }}]) as value
    from {{ source('imagery', 'imagery_photos') }}
)

select * from supplied
where value is not null
union all
select
    image_id,
    null as supplied_id,
    -- The user's own `sky` keeps its name.
    case
        when attribute in (select supplied.attribute from supplied) then attribute || ' (pixels)'
        else attribute
    end as attribute,
    value
from measured
where value is not null
