-- Joins pieces through every node at which a street merely carries on, as OSMnx's simplify_graph
-- does. An arc is a piece in one direction of travel.
-- The linter cannot parse `using key`.
-- noqa: disable=PRS
with recursive

pieces as (
    select
        pieces.*,
        ways.direction,
        ways.highway,
        ways.name
    from {{ ref('int_streets__pieces') }} as pieces
    inner join {{ ref('int_streets__ways') }} as ways on pieces.way_id = ways.way_id
),

all_arcs as (
    select * from pieces
    where direction <> 'backward'
    union all
    select
        * replace (
            to_node as from_node,
            penultimate_node as second_node,
            second_node as penultimate_node,
            from_node as to_node,
            st_reverse(geom) as geom
        )
    from pieces
    where direction <> 'forward'
),

sides as (
    select
        node_id,
        count(*) as arcs,
        sum(inflow) as inflow
    from (
        select
            unnest([from_node, to_node]) as node_id,
            unnest([second_node, penultimate_node]) as neighbour,
            unnest([-1, 1]) as inflow
        from all_arcs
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

flagged_arcs as (
    select
        *,
        from_node in (select through_nodes.node_id from through_nodes) as is_continuation,
        to_node in (select through_nodes.node_id from through_nodes) as is_continued
    from all_arcs
),

-- Where two ways overlap inside a chain, only the first counts.
chain_arcs as materialized (
    select
        row_number() over () as arc_id,
        *
    from flagged_arcs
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
        list_slice(
            list_transform(st_dump(st_points(chain_arcs.geom)), lambda vertex: vertex.geom),
            if(chain_arcs.is_continuation, 2, 1), -1
        ) as points,
        coalesce(chains.earliest_id, chain_arcs.arc_id) as chain_id,
        coalesce(chains.steps_back, 0) as position
    from chain_arcs
    left join chains on chain_arcs.arc_id = chains.arc_id
),

edges as (
    select
        arg_min(from_node, position) as from_node,
        arg_min(second_node, position) as second_node,
        arg_max(to_node, position) as to_node,
        sum(length_nm) as length_nm,
        bool_or(direction <> 'both') as is_one_way,
        arg_max(highway, (length_nm, way_id)) as highway,
        arg_max(name, (length_nm, way_id)) as name,
        {{ ordered_list('way_id', 'position') }} as way_ids,
        st_makeline(flatten({{ ordered_list('points', 'position') }})) as geom
    from placed_arcs
    group by chain_id
    having not bool_and(is_continuation)
    union all
    select
        from_node,
        second_node,
        to_node,
        length_nm,
        direction <> 'both' as is_one_way,
        highway,
        name,
        [way_id] as way_ids,
        geom
    from flagged_arcs
    where not (is_continuation or is_continued)
)

select
    from_node,
    to_node,
    row_number() over (
        partition by from_node, to_node order by length_nm, second_node, way_ids[1]
    ) - 1 as parallel_key,
    greatest(round(length_nm / 1e7), 1)::bigint as length_cm,
    is_one_way,
    highway,
    name,
    way_ids,
    geom
from edges
