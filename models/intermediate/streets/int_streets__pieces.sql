-- Splits each way wherever something could happen: at a node that is visited more than once,
-- where the way turns back on itself, and on both sides of a node that the extract lacks.
-- noqa: disable=RF02,RF03
with

visits as (
    select
        way_id,
        generate_subscripts(node_ids, 1)::integer as position,
        unnest(node_ids) as node_id
    from {{ ref('int_streets__ways') }}
),

shared_nodes as (
    select node_id
    from visits
    group by node_id
    having count(*) > 1
),

located as (
    select
        visits.way_id,
        visits.position,
        struct_pack(x := nodes.lon, y := nodes.lat) as point,
        nodes.node_id is null as is_missing,
        visits.node_id in (select shared_nodes.node_id from shared_nodes) as is_shared
    from visits
    left join {{ ref('stg_streets__nodes') }} as nodes on visits.node_id = nodes.node_id
),

traced as (
    select
        way_id,
        {{ ordered_list('point', 'position') }} as points,
        list(position) filter (where is_shared) as shared,
        list(position) filter (where is_missing) as missing
    from located
    group by way_id
),

cut as (
    select
        ways.way_id,
        ways.node_ids,
        traced.points,
        list_sort(list_distinct(list_concat(
            [1, len(ways.node_ids)],
            traced.shared,
            list_transform(
                list_filter(traced.shared, lambda i: ways.node_ids[i + 2] = ways.node_ids[i]),
                lambda i: i + 1
            ),
            flatten(list_transform(
                traced.missing, lambda i: [greatest(i - 1, 1), i, least(i + 1, len(ways.node_ids))]
            ))
        ))) as cuts
    from traced
    inner join {{ ref('int_streets__ways') }} as ways on traced.way_id = ways.way_id
),

spans as (
    select
        way_id,
        node_ids,
        points,
        unnest(cuts[:-2]) as start,
        unnest(cuts[2:]) as stop
    from cut
),

pieces as (
    select
        way_id,
        start as piece_number,
        node_ids[start] as from_node,
        node_ids[start + 1] as second_node,
        node_ids[stop - 1] as penultimate_node,
        node_ids[stop] as to_node,
        points[start:stop] as points
    from spans
)

select
    * exclude (points),
    -- Whole nanometres add up to the same total in any order and in either direction.
    list_sum(list_transform(
        list_zip(points, points[2:], true),
        lambda ab: (1e9 * {{ distance_m('ab[1].x', 'ab[1].y', 'ab[2].x', 'ab[2].y') }})::bigint
    ))::bigint as length_nm,
    {{ line_through('points') }} as geom
from pieces
where points[1].x is not null and points[-1].x is not null and from_node <> second_node
