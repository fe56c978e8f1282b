select
    node_id,
    lon,
    lat
from {{ ref('stg_streets__nodes') }}
where node_id in (
    select unnest([edges.from_node, edges.to_node]) from {{ ref('int_streets__edges') }} as edges
)
