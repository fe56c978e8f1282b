with

tree as (select * from {{ ref('image_tree') }}),

types as (
    select * from tree
    where cluster is not null
)

select
    leaves.image_id,
    types.cluster,
    leaves.first_leaf as leaf
from tree as leaves
asof inner join types on leaves.first_leaf >= types.first_leaf
where leaves.images = 1
order by leaves.image_id
