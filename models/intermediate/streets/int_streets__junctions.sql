with

ends as (
    select
        unnest([from_node, to_node]) as node_id,
        unnest([st_startpoint(geom), st_endpoint(geom)]) as point
    from {{ ref('int_streets__edges') }}
)

select
    node_id,
    any_value(st_x(point)) as lon,
    any_value(st_y(point)) as lat
from ends
group by node_id
