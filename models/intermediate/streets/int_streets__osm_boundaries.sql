with

relations as (
    select relations.*
    from {{ ref('stg_streets__relations') }} as relations
    inner join {{ source('streets', 'street_city_settings') }} as settings
        on list_contains(settings.admin_levels, relations.admin_level)
),

members as (
    select distinct
        city_id,
        unnest(way_ids) as way_id
    from relations
),

vertices as (
    select
        way_id,
        generate_subscripts(node_ids, 1) as position,
        unnest(node_ids) as node_id
    from {{ ref('stg_streets__ways') }}
    where way_id in (select members.way_id from members) and len(node_ids) > 1
),

-- Only the ways whose every node is in the extract.
lines as (
    select
        vertices.way_id,
        arg_min(vertices.node_id, vertices.position) as first_node,
        arg_max(vertices.node_id, vertices.position) as last_node,
        {{ ordered_list('struct_pack(x := nodes.lon, y := nodes.lat)', 'vertices.position') }}
            as points
    from vertices
    left join {{ ref('stg_streets__nodes') }} as nodes on vertices.node_id = nodes.node_id
    group by vertices.way_id
    having count(nodes.node_id) = count(*)
),

-- Lines close into rings when each node ends an even number of them: the sorted ends pair up.
outlines as (
    select
        members.city_id,
        list_sort(list(lines.first_node) || list(lines.last_node)) as ends,
        count(lines.way_id) = count(*)
        and list_slice(ends, 1, -1, 2) = list_slice(ends, 2, -1, 2) as is_complete,
        st_collect({{ ordered_list(line_through('lines.points'), 'members.way_id') }}) as geom
    from members
    left join lines on members.way_id = lines.way_id
    group by members.city_id
),

-- st_buildarea takes whatever an odd number of rings enclose, so it needs no inner and outer roles.
areas as (
    select
        city_id,
        st_buildarea(st_node(geom)) as geom
    from outlines
    where is_complete
)

select
    relations.city_id,
    relations.name,
    -- The centre's population is the area's only where both are the same place.
    coalesce(relations.population, label.population, centre.population) as population,
    relations.population is null and relations.population_tag is not null as has_unread_population,
    case when st_area(areas.geom) > 0 then st_normalize(areas.geom) end as geom
from relations
left join areas on relations.city_id = areas.city_id
left join {{ ref('stg_streets__nodes') }} as label on relations.label_node = label.node_id
left join {{ ref('stg_streets__nodes') }} as centre
    on relations.centre_node = centre.node_id and relations.name = centre.place_name
