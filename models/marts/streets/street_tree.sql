select
    node,
    parent,
    height,
    cities,
    position,
    city_id
from {{ ref('int_streets__tree') }}
order by node
