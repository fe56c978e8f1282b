{{ config(parameters=['k := null', 'height := null']) }}

-- Columns are qualified throughout, since a bare `height` is the parameter.
-- noqa: disable=RF03
with

tree as (select * from {{ ref('image_tree').include(database=false) }}),

-- Nodes are numbered in the order of merging, so a cut keeps those below some number.
cut as (
    select
        case
            when (k is null) = (height is null) or k < 1
                then error('Give either k, from 1, or a height: visual_types(k := 8).')
            when k is null then count(*) filter (where tree.images = 1 or tree.height <= height)
            else greatest(count(*) + 1 - k, count(tree.image_id))
        end as kept
    from tree
),

tops as (
    select tree.*
    from tree
    cross join cut
    where tree.node < cut.kept and coalesce(tree.parent >= cut.kept, true)
),

members as (
    select
        leaves.image_id,
        tops.node,
        tops.images,
        min(leaves.node) over (partition by tops.node) as first_member
    from tree as leaves
    asof inner join tops on leaves.first_leaf >= tops.first_leaf
    where leaves.images = 1
)

select
    members.image_id,
    dense_rank() over (order by members.images desc, members.first_member asc)::integer as cluster,
    members.node
from members
order by members.image_id
