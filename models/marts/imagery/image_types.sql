with

members as (
    select
        clusters.cluster,
        images.city,
        blocks.block,
        count(*) over (partition by blocks.block) - 1 as others,
        count(*) over (partition by blocks.block, clusters.cluster) - 1 as others_alike
    from {{ ref('image_clusters') }} as clusters
    inner join {{ ref('images') }} as images on clusters.image_id = images.image_id
    inner join {{ ref('int_imagery__blocks') }} as blocks on clusters.image_id = blocks.image_id
),

in_space as (
    select
        cluster,
        count(*) / sum(count(*)) over () as share,
        avg(others_alike / nullif(others, 0)) as alike_nearby,
        (count(*) - 1) / nullif(sum(count(*)) over () - 1, 0) as alike_by_chance
    from members
    group by cluster
),

-- Shares of each city's images, so that a city with many photos does not own every type.
city_shares as (
    select
        cluster,
        city,
        count(*) / sum(count(*)) over (partition by city) as share
    from members
    where city is not null
    group by cluster, city
),

across_cities as (
    select
        cluster,
        count(*) as cities,
        pow(sum(share), 2) / sum(share * share) as effective_cities,
        first(city order by share desc, city asc) as top_city
    from city_shares
    group by cluster
)

select
    tree.cluster,
    tree.node,
    tree.images,
    in_space.share,
    in_space.alike_nearby,
    (in_space.alike_nearby - in_space.alike_by_chance)
    / nullif(1 - in_space.alike_by_chance, 0) as spatial_clustering,
    across_cities.cities,
    across_cities.effective_cities,
    across_cities.top_city
from {{ ref('image_tree') }} as tree
inner join in_space on tree.cluster = in_space.cluster
left join across_cities on tree.cluster = across_cities.cluster
order by tree.cluster
