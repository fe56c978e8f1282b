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

-- Only the ways whose every node is in the extract.
lines as (
    select
        ways.way_id,
        ways.node_ids[1] as first_node,
        ways.node_ids[-1] as last_node,
        {{ line_through(in_degrees('located.positions')) }} as geom
    from {{ ref('stg_streets__ways') }} as ways
    inner join {{ source('streets', 'street_osm_lines') }} as located
        on ways.way_id = located.way_id
    where
        ways.way_id in (select members.way_id from members)
        and len(located.positions) > 1
        and list_count(located.positions) = len(located.positions)
),

-- Lines close into rings when each node ends an even number of them: the sorted ends pair up.
outlines as (
    select
        members.city_id,
        list_sort(list(lines.first_node) || list(lines.last_node)) as ends,
        count(lines.way_id) = count(*)
        and list_slice(ends, 1, -1, 2) = list_slice(ends, 2, -1, 2) as is_complete,
        st_collect({{ ordered_list('lines.geom', 'members.way_id') }}) as geom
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
left join {{ ref('stg_streets__places') }} as label on relations.label_node = label.node_id
left join {{ ref('stg_streets__places') }} as centre
    on relations.centre_node = centre.node_id and relations.name = centre.name
