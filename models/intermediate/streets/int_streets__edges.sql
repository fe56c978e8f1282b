-- Joins pieces through every node at which a street merely carries on, as OSMnx's simplify_graph
-- does. An arc is a piece in one direction of travel.
-- The linter cannot parse `using key`.
-- noqa: disable=PRS
with recursive

pieces as (
    select * from {{ ref('int_streets__pieces') }}
),

sides as (
    select
        node_id,
        sum(arriving + leaving) as arcs,
        sum(arriving - leaving) as inflow
    from (
        select
            from_node as node_id,
            second_node as neighbour,
            runs_backward::integer as arriving,
            runs_forward::integer as leaving
        from pieces
        union all
        select
            to_node as node_id,
            penultimate_node as neighbour,
            runs_forward::integer as arriving,
            runs_backward::integer as leaving
        from pieces
    )
    group by node_id, neighbour
),

-- Two neighbours, with one arc on each side or two on each, and as many arriving as leaving.
through_nodes as (
    select node_id
    from sides
    group by node_id
    having count(*) = 2 and min(arcs) = max(arcs) and max(arcs) <= 2 and sum(inflow) = 0
),

flagged_pieces as (
    select
        *,
        not (runs_forward and runs_backward) as is_one_way,
        false as is_reversed,
        from_node in (select through_nodes.node_id from through_nodes) as is_continuation,
        to_node in (select through_nodes.node_id from through_nodes) as is_continued
    from pieces
),

arcs as not materialized (
    select * from flagged_pieces
    where runs_forward
    union all
    select
        * replace (
            to_node as from_node,
            penultimate_node as second_node,
            second_node as penultimate_node,
            from_node as to_node,
            list_reverse(points) as points,
            true as is_reversed,
            is_continued as is_continuation,
            is_continuation as is_continued
        )
    from flagged_pieces
    where runs_backward
),

-- Where two ways overlap inside a chain, only the first counts.
chain_arcs as materialized (
    select
        row_number() over () as arc_id,
        *
    from arcs
    where is_continuation or is_continued
    qualify
        row_number() over (partition by from_node, second_node order by way_id, piece_number) = 1
),

-- Each round doubles how far back an arc looks, so a chain of n arcs takes log n rounds. A ring
-- with no junction never finds a first arc, and is given up after more steps than there are arcs.
chains (arc_id, earliest_id, steps_back) using key (arc_id) as (
    select
        later.arc_id,
        earlier.arc_id as earliest_id,
        1::bigint as steps_back
    from chain_arcs as later
    inner join chain_arcs as earlier
        on later.from_node = earlier.to_node and later.second_node <> earlier.penultimate_node
    where later.is_continuation
    union all
    select
        chains.arc_id,
        earlier.earliest_id,
        chains.steps_back + earlier.steps_back as steps_back
    from chains
    inner join recurring.chains as earlier on chains.earliest_id = earlier.arc_id
    where chains.steps_back < (select count(*) from chain_arcs)
),

placed_arcs as (
    select
        chain_arcs.*,
        chain_arcs.points[if(chain_arcs.is_continuation, 2, 1):] as new_points,
        coalesce(chains.earliest_id, chain_arcs.arc_id) as chain_id,
        coalesce(chains.steps_back, 0) as position
    from chain_arcs
    left join chains on chain_arcs.arc_id = chains.arc_id
),

edges as (
    select
        arg_min(way_id, position) as way_id,
        arg_min(piece_number, position) as piece_number,
        arg_min(is_reversed, position) as is_reversed,
        arg_min(from_node, position) as from_node,
        arg_max(to_node, position) as to_node,
        sum(length_nm)::bigint as length_nm,
        bool_or(is_one_way) as is_one_way,
        arg_max(highway, (length_nm, way_id)) as highway,
        arg_max(name, (length_nm, way_id)) as name,
        {{ ordered_list('way_id', 'position') }} as way_ids,
        flatten({{ ordered_list('new_points', 'position') }}) as points
    from placed_arcs
    group by chain_id
    having not bool_and(is_continuation)
    union all
    select
        way_id,
        piece_number,
        is_reversed,
        from_node,
        to_node,
        length_nm,
        is_one_way,
        highway,
        name,
        [way_id] as way_ids,
        points
    from arcs
    where not (is_continuation or is_continued)
)

select
    * exclude (length_nm, points),
    greatest(round(length_nm / 1e7), 1)::bigint as length_cm,
    {{ line_through('points') }} as geom
from edges
