with

placed as (
    select
        method,
        unnest(city_ids) as city_id,
        unnest(x) as x,
        unnest(y) as y
    from {{ ref('int_streets__projections') }}
)

select
    cities.city_id,
    methods.method,
    placed.x,
    placed.y,
    not cities.is_fitted as is_outlier
from {{ ref('int_streets__fitting') }} as cities
cross join {{ ref('int_streets__projections') }} as methods
left join placed on cities.city_id = placed.city_id and methods.method = placed.method
order by cities.city_id, methods.method
