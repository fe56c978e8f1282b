with

all_rules as (
    select * from {{ ref('street_access_rules') }}
    union all by name
    select * from {{ ref('street_direction_rules') }}
),

rules as (
    select
        all_rules.tag,
        unnest(string_split(all_rules.tag_values, ' ')) as value,
        all_rules.is_open,
        all_rules.direction,
        rank() over (
            order by all_rules.priority, all_rules.is_open, all_rules.direction
        ) as precedence
    from all_rules
    inner join {{ source('streets', 'street_graph_settings') }} as settings
        on list_contains(string_split(all_rules.networks, ' '), settings.network)
),

way_tags as (
    select
        way_id,
        unnest(map_keys(tags)) as tag,
        unnest(map_values(tags)) as value
    from {{ ref('stg_streets__ways') }}
),

-- A rule leaves the other kind's outcome NULL, which arg_max skips.
verdicts as (
    select
        way_tags.way_id,
        arg_max(rules.is_open, rules.precedence) as is_open,
        arg_max(rules.direction, rules.precedence) as direction
    from way_tags
    inner join rules on way_tags.tag = rules.tag and way_tags.value = rules.value
    group by way_tags.way_id
)

select
    ways.way_id,
    ways.highway,
    ways.name,
    coalesce(verdicts.direction, 'both') <> 'backward' as runs_forward,
    coalesce(verdicts.direction, 'both') <> 'forward' as runs_backward,
    ways.node_ids,
    lines.positions
from {{ ref('stg_streets__ways') }} as ways
inner join {{ source('streets', 'street_osm_lines') }} as lines on ways.way_id = lines.way_id
left join verdicts on ways.way_id = verdicts.way_id
where ways.highway is not null and coalesce(verdicts.is_open, true)
