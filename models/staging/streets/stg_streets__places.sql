select
    node_id,
    name,
    {{ osm_population('population') }} as population
from {{ source('streets', 'street_osm_places') }}
