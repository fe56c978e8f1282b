select
    node_id,
    lon_e7 / 1e7 as lon,
    lat_e7 / 1e7 as lat,
    name as place_name,
    {{ osm_population('population') }} as population
from {{ source('streets', 'street_osm_nodes') }}
