{% set models = ['features', 'coordinates', 'nearby_prices'] %}

select
    predictions.listing::varchar as listing_id,
    unnest({{ models }}) as model,
    predictions.fold,
    predictions.actual as actual_log_price,
    unnest([predictions.{{ models | join(', predictions.') }}]) as predicted_log_price,
    unnest([predictions.features_penalty, predictions.coordinates_penalty, null]) as penalty,
    listings.price,
    listings.area,
    listings.housing_type,
    len(listings.feature_ids) as images,
    listings.lon,
    listings.lat
from {{ ref('int_imagery__price_models') }} as predictions
inner join {{ ref('int_imagery__listings') }} as listings on predictions.listing = listings.listing
order by predictions.listing, model
