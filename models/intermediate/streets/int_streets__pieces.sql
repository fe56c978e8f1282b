-- Splits each way wherever something could happen: at a node that is visited more than once,
-- where the way turns back on itself, and on both sides of a node that the extract lacks.
-- The linter takes the fields in a lambda for a table's columns.
-- noqa: disable=RF03
with

ways as (
    select * from {{ ref('int_streets__ways') }}
),

shared_nodes as (
    select node_id
    from (select unnest(node_ids) as node_id from ways) as visits
    group by node_id
    having count(*) > 1
),

inner_nodes as (
    select
        way_id,
        node_ids,
        positions,
        unnest(range(2, len(node_ids))) as i
    from ways
),

inner_cuts as (
    select
        way_id,
        list_sort(list(i)) as cuts
    from inner_nodes
    where
        node_ids[i] in (select shared_nodes.node_id from shared_nodes)
        or node_ids[i - 1] = node_ids[i + 1]
        or positions[i - 1] is null
        or positions[i] is null
        or positions[i + 1] is null
    group by way_id
),

spans as (
    select
        ways.*,
        unnest(list_prepend(1, inner_cuts.cuts)) as start,
        unnest(list_append(inner_cuts.cuts, len(ways.node_ids))) as stop
    from ways
    left join inner_cuts on ways.way_id = inner_cuts.way_id
),

pieces as (
    select
        * exclude (node_ids, positions, start, stop),
        start as piece_number,
        node_ids[start] as from_node,
        node_ids[start + 1] as second_node,
        node_ids[stop - 1] as penultimate_node,
        node_ids[stop] as to_node,
        {{ in_degrees('positions[start:stop]') }} as points
    from spans
    where positions[start] is not null and positions[stop] is not null
)

select
    *,
    -- Whole nanometres add up to the same total in any order and in either direction.
    list_sum(list_transform(
        list_zip(points, points[2:], true),
        lambda ab: (1e9 * {{ distance_m('ab[1].x', 'ab[1].y', 'ab[2].x', 'ab[2].y') }})::bigint
    ))::bigint as length_nm
from pieces
where from_node <> second_node
