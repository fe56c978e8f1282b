-- Splits each way wherever something could happen: at a node that is visited more than once,
-- where the way turns back on itself, and on both sides of a node that the extract lacks.
-- noqa: disable=RF02,RF03
with

visits as (
    select
        way_id,
        generate_subscripts(node_ids, 1)::integer as position,
        len(node_ids) as node_count,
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
        visits.node_count,
        struct_pack(
            id := visits.node_id,
            x := nodes.lon,
            y := nodes.lat,
            is_shared := visits.node_id in (select shared_nodes.node_id from shared_nodes)
        ) as point
    from visits
    left join {{ ref('stg_streets__nodes') }} as nodes on visits.node_id = nodes.node_id
),

-- A window can spill to disk, which a grouped list cannot. Only a way's first row looks ahead.
traced as (
    select
        way_id,
        list(point) over (
            partition by way_id order by position
            rows between current row and if(position = 1, node_count, 0) following  -- noqa: PRS
        ) as points
    from located
    qualify position = 1
),

marked as (
    select
        *,
        list_filter(generate_series(1, len(points)), lambda i: points[i].is_shared) as shared,
        list_filter(generate_series(1, len(points)), lambda i: points[i].x is null) as missing
    from traced
),

cut as (
    select
        way_id,
        points,
        list_sort(list_distinct(list_concat(
            [1, len(points)],
            shared,
            list_transform(
                list_filter(shared, lambda i: points[i + 2].id = points[i].id), lambda i: i + 1
            ),
            flatten(list_transform(
                missing, lambda i: [greatest(i - 1, 1), i, least(i + 1, len(points))]
            ))
        ))) as cuts
    from marked
),

spans as (
    select
        way_id,
        points,
        unnest(cuts[:-2]) as start,
        unnest(cuts[2:]) as stop
    from cut
),

pieces as (
    select
        way_id,
        start as piece_number,
        points[start].id as from_node,
        points[start + 1].id as second_node,
        points[stop - 1].id as penultimate_node,
        points[stop].id as to_node,
        points[start:stop] as points
    from spans
    where spans.points[start].x is not null and spans.points[stop].x is not null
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
where from_node <> second_node
