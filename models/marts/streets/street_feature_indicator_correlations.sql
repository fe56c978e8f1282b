select
    fitted.feature,
    indicators.indicator,
    {{ correlation('fitted.value', 'indicators.value') }} as r,
    count(fitted.value) as cities
from {{ ref('int_streets__fitted_values') }} as fitted
inner join {{ ref('street_indicators') }} as indicators on fitted.city_id = indicators.city_id
group by all
order by all
