select
    k,
    unnest(city_ids) as city_id,
    unnest(clusters) as cluster,
    unnest(silhouettes) as silhouette
from {{ ref('int_streets__sweep') }}
order by k, city_id
