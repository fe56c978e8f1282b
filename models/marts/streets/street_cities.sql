select
    boundaries.city_id,
    coalesce(boundaries.name, if(settings.is_whole_extract, study.name, boundaries.city_id))
        as name,
    round(populations.value)::bigint as population,
    boundaries.area_km2,
    boundaries.geom
from {{ ref('int_streets__boundaries') }} as boundaries
cross join {{ source('streets', 'street_city_settings') }} as settings
cross join {{ source('study', 'study') }} as study
left join {{ ref('street_indicators') }} as populations
    on boundaries.city_id = populations.city_id and populations.indicator = 'population'
order by boundaries.city_id
