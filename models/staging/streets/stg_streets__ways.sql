select
    way_id,
    tags['highway'] as highway,
    tags['name'] as name,
    tags,
    node_ids
from {{ source('streets', 'street_osm_ways') }}
