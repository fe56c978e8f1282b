select
    node,
    parent,
    height,
    images,
    first_leaf,
    if(images = 1, exemplars[1], null) as image_id,
    exemplars,
    cluster
from {{ ref('int_imagery__tree') }}
order by node
