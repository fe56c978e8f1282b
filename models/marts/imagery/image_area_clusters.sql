select
    level,
    k,
    unnest(areas) as area,
    unnest(clusters) as cluster,
    modularity,
    is_chosen,
    unnest(xs) as x,
    unnest(ys) as y
from {{ ref('int_imagery__area_graphs') }}
order by level, k, area
