select
    clusters.cluster,
    count(*) as cities,
    sum(cities.population)::bigint as population,
    sum(cities.population) / nullif(sum(sum(cities.population)) over (), 0) as population_share,
    avg(clusters.silhouette) as silhouette,
    first(cities.name order by round(clusters.silhouette, 9) desc, cities.city_id asc)
        as typical_city
from {{ ref('street_clusters') }} as clusters
inner join {{ ref('street_cities') }} as cities on clusters.city_id = cities.city_id
where not clusters.is_outlier
group by clusters.cluster
order by clusters.cluster
