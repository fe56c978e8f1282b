with

highways as (
    select * from {{ ref('stg_streets__ways') }}
    where highway is not null
),

way_tags as (
    select
        way_id,
        unnest(map_keys(tags)) as tag,
        unnest(map_values(tags)) as value
    from highways
),

access as (
    {{ deciding_rule('way_tags', ref('street_access_rules'), 'is_open') }}
),

directions as (
    {{ deciding_rule('way_tags', ref('street_direction_rules'), 'direction') }}
)

select
    highways.way_id,
    highways.highway,
    highways.name,
    coalesce(directions.direction, 'both') as direction,
    highways.node_ids
from highways
left join access on highways.way_id = access.way_id
left join directions on highways.way_id = directions.way_id
where coalesce(access.is_open, true)
