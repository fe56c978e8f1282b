with

shapes as (
    select
        'city' as level,
        *
    from {{ source('imagery', 'imagery_cities') }}
    union all
    select
        'neighbourhood' as level,
        *
    from {{ source('imagery', 'imagery_neighbourhoods') }}
)

select
    level,
    area_id,
    name,
    geom
from shapes
where name is not null and geom is not null
