with

-- A file may give a zone's parts a row each.
shapes as (
    select
        zone_id,
        min(name) as name,
        list(geom order by st_aswkb(geom)) filter (where geom is not null) as parts
    from {{ source('attendance', 'attendance_shapes') }}
    group by zone_id
)

select
    zones.zone_id,
    coalesce(shapes.name, zones.zone_id) as name,
    list_reduce(shapes.parts, lambda whole, part: st_union(whole, part)) as geom  -- noqa: PRS, RF02
from {{ source('attendance', 'attendance_zone_ids') }} as zones
left join {{ ref('int_attendance__zone_matches') }} as matches on zones.zone_id = matches.id
left join shapes on matches.other_id = shapes.zone_id
order by zones.zone_key
