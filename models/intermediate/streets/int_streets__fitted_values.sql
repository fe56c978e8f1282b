with

fitted as (
    select * from {{ ref('int_streets__fitting') }}
    where is_fitted
    -- Any two cities correlate perfectly.
    qualify count(*) over () >= 3
)

select
    fitted.city_id,
    catalogue.feature,
    fitted.metrics[catalogue.feature] as value
from fitted
cross join {{ ref('street_metrics') }} as catalogue
