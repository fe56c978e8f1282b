select
    projections.method,
    indicators.indicator,
    {{ correlation('projections.x', 'indicators.value') }} as r,
    count(*) as cities
from {{ ref('street_projections') }} as projections
inner join {{ ref('street_indicators') }} as indicators on projections.city_id = indicators.city_id
where not projections.is_outlier
group by all
order by all
