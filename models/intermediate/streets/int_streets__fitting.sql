-- Which cities the correlations, projections and clusters are fitted on.
with

cities as (
    select
        city_id,
        metrics,
        metrics['core_nodes'] as core_nodes,
        -- Cities without streets would drag the median to zero.
        nullif(metrics['node_count'], 0) as node_count
    from {{ ref('int_streets__measures') }}
),

sizes as (
    select
        median(node_count) as median_nodes,
        avg(node_count) as mean_nodes,
        var_pop(node_count) * count(node_count) as squared_deviations
    from cities
)

select
    cities.city_id,
    case
        when cities.node_count is null then 'no streets'
        when cities.core_nodes < settings.min_core_nodes then 'small core'
        when
            cities.node_count > settings.outlier_times_median * sizes.median_nodes
            and pow(cities.node_count - sizes.mean_nodes, 2)
            > settings.outlier_share * sizes.squared_deviations
            then 'far larger than the rest'
    end as outlier_reason,
    outlier_reason is null as is_fitted,
    cities.metrics
from cities
cross join sizes
cross join {{ source('streets', 'street_fitting_settings') }} as settings
