with

measured as (
    select
        city_id,
        unnest(node_ids) as node_id,
        unnest(is_core) as is_core,
        unnest(betweenness) as betweenness,
        unnest(closeness) as closeness,
        unnest(eccentricity_m) as eccentricity_m
    from {{ ref('int_streets__measures') }}
)

select
    measured.city_id,
    measured.node_id::varchar as node_id,
    nodes.lon,
    nodes.lat,
    measured.is_core,
    measured.betweenness,
    measured.closeness,
    measured.eccentricity_m
from measured
inner join {{ ref('int_streets__junctions') }} as nodes on measured.node_id = nodes.node_id
order by measured.city_id, measured.node_id
