{% set zones = ref('attendance_zone_shapes') %}
{% set reference = source('attendance', 'attendance_reference') %}
{% set shared = 'st_collectionextract(st_intersection(zones.geom, reference.geom), 3)' %}

with

-- A point lies wholly in each label that it touches.
pieces as (
    select
        zones.zone_id,
        reference.label,
        case
            when any_value(st_dimension(zones.geom)) < 2 then 1
            else
                {{ area_km2('st_union_agg(' ~ shared ~ ')') }}
                / any_value({{ area_km2('zones.geom') }})
        end as cover
    from {{ zones }} as zones
    inner join {{ reference }} as reference on st_intersects(zones.geom, reference.geom)
    group by zones.zone_id, reference.label
),

-- Borders that two files share differ by rounding, which leaves slivers.
shares as (
    select
        pieces.zone_id,
        pieces.label,
        pieces.cover / sum(pieces.cover) over (partition by pieces.zone_id) as share
    from pieces
    cross join {{ source('attendance', 'attendance_label_settings') }} as settings
    where pieces.cover > 1e-6
    qualify sum(pieces.cover) over (partition by pieces.zone_id) >= settings.min_reference_cover
)

select * from shares
union all by name
select null as zone_id
where
    not {{ areas_meet('pieces', zones, '`attendance.zones`', reference, '`attendance.reference`') }}
order by zone_id, label
