with

scored as (
    select
        *,
        (value - avg(value) over same_metric)
        / nullif(stddev_pop(value) over same_metric, 0) as z
    from {{ ref('int_streets__fitted_values') }}
    window same_metric as (partition by feature)
)

select
    clusters.cluster,
    scored.feature,
    avg(scored.value) as mean_value,
    avg(scored.z) as mean_z
from scored
inner join {{ ref('street_clusters') }} as clusters on scored.city_id = clusters.city_id
inner join {{ ref('int_streets__selection') }} as selection on scored.feature = selection.feature
where selection.reason is distinct from 'constant'
group by all
order by all
