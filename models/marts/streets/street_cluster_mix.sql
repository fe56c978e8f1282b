with

sizes as (
    select
        clusters.cluster,
        unnest(['population', 'area_km2']) as dimension,
        unnest([cities.population, cities.area_km2]) as size
    from {{ ref('street_clusters') }} as clusters
    inner join {{ ref('street_cities') }} as cities on clusters.city_id = cities.city_id
    where not clusters.is_outlier
)

select
    sizes.cluster,
    sizes.dimension,
    classes.lower_bound,
    classes.size_class,
    count(*) as cities,
    count(*) / sum(count(*)) over (partition by sizes.cluster, sizes.dimension) as share
from sizes
asof inner join {{ ref('street_size_classes') }} as classes
    on sizes.dimension = classes.dimension and sizes.size >= classes.lower_bound
where sizes.size is not null
group by 1, 2, 3, 4
order by all
