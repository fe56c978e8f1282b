{{ config(materialized='ephemeral') }}

with

metrics as (
    unpivot {{ ref('street_features') }}
    on columns(* exclude (city_id, name))
    into name measure value value
),

-- With too few cities to prune the metrics, all of them count.
selection as (
    select * from {{ ref('street_feature_selection') }}
    qualify is_selected or not bool_or(is_selected) over ()
)

select
    metrics.city_id as place_id,
    metrics.measure,
    selection.unit,
    metrics.value,
    -- A capital would squash every other city's z, so the scale is that of the fitted ones.
    clusters.is_outlier
from metrics
inner join selection on metrics.measure = selection.feature
inner join {{ ref('places') }} as places
    on metrics.city_id = places.place_id and places.kind = 'street city'
left join {{ ref('street_clusters') }} as clusters on metrics.city_id = clusters.city_id
