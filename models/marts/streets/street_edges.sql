with

measured as (
    select
        city_id,
        generate_subscripts(edge_betweenness, 1) as edge_number,
        unnest(edge_betweenness) as betweenness
    from {{ ref('int_streets__measures') }}
)

select
    cropped.city_id,
    concat_ws('-', edges.from_node, edges.to_node, cropped.parallel_key) as edge_id,
    edges.from_node::varchar as from_node,
    edges.to_node::varchar as to_node,
    edges.length_cm / 100 as length_m,
    edges.is_one_way,
    edges.highway,
    edges.name,
    edges.way_ids::varchar[] as way_ids,
    measured.betweenness,
    edges.geom
from {{ ref('int_streets__city_edges') }} as cropped
inner join measured
    on cropped.city_id = measured.city_id and cropped.edge_number = measured.edge_number
inner join {{ ref('int_streets__edges') }} as edges
    on
        cropped.way_id = edges.way_id
        and cropped.piece_number = edges.piece_number
        and cropped.is_reversed = edges.is_reversed
order by cropped.city_id, cropped.edge_number
