with

errors as (
    select
        model,
        count(*) as listings,
        avg(pow(predicted_log_price - actual_log_price, 2)) as mean_square,
        var_pop(actual_log_price) as variance
    from {{ ref('image_price_predictions') }}
    group by model
)

select
    model,
    -- Equal prices leave rounding noise as their variance.
    case when variance > 1e-18 then 1 - mean_square / variance end as r2,
    sqrt(mean_square) as rmse,
    listings
from errors
order by model
