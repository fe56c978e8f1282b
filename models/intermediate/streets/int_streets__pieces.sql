-- Splits each way wherever something could happen: at a node that is visited more than once,
-- where the way turns back on itself, and at a node that the extract lacks.
with

visits as (
    select
        way_id,
        generate_subscripts(node_ids, 1) as position,
        unnest(node_ids) as node_id,
        unnest(list_prepend(null, node_ids[:-2])) as previous_node,
        unnest(node_ids[2:]) as next_node
    from {{ ref('int_streets__ways') }}
),

nodes as (
    select
        visits.node_id,
        any_value(located.lon) as lon,
        any_value(located.lat) as lat,
        count(*) > 1 as is_shared
    from visits
    inner join {{ ref('stg_streets__nodes') }} as located on visits.node_id = located.node_id
    group by visits.node_id
),

steps as (
    select
        visits.way_id,
        visits.position,
        visits.node_id,
        visits.next_node,
        here.lon,
        here.lat,
        there.lon as next_lon,
        there.lat as next_lat,
        count(*) filter (
            where here.is_shared is not false or visits.previous_node = visits.next_node
        ) over (partition by visits.way_id order by visits.position) as piece_number
    from visits
    left join nodes as here on visits.node_id = here.node_id
    left join nodes as there on visits.next_node = there.node_id
    where visits.next_node is not null
)

select
    way_id,
    piece_number,
    arg_min(node_id, position) as from_node,
    arg_min(next_node, position) as second_node,
    arg_max(node_id, position) as penultimate_node,
    arg_max(next_node, position) as to_node,
    -- Whole nanometres add up to the same total in any order and in either direction.
    sum(({{ distance_m('lon', 'lat', 'next_lon', 'next_lat') }} * 1e9)::bigint)::bigint
        as length_nm,
    list_append(
        list(st_point(lon, lat) order by position), arg_max(st_point(next_lon, next_lat), position)
    ) as points
from steps
where lon is not null and next_lon is not null and node_id <> next_node
group by way_id, piece_number
