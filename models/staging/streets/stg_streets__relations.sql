select
    relation_id::varchar as city_id,
    admin_level,
    name,
    population as population_tag,
    {{ osm_population('population') }} as population,
    way_ids,
    label_node,
    centre_node
from {{ source('streets', 'street_osm_boundaries') }}
