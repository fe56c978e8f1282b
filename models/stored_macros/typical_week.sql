{{ config(parameters=['zone']) }}

with

-- An id wins over a name, and a name may stand for several zones.
chosen as (  -- noqa: disable=RF03
    select
        shapes.zone_id,
        shapes.name
    from {{ ref('attendance_zone_shapes').include(database=false) }} as shapes
    where shapes.zone_id = zone::varchar or lower(shapes.name) = lower(zone::varchar)
    qualify rank() over (order by shapes.zone_id = zone::varchar desc) = 1
)

select
    chosen.zone_id,
    chosen.name,
    signatures.period,
    zones.label,
    signatures.slot,
    slots.day,
    slots.starts_at,
    signatures.mean_count,
    signatures.z,
    class_weeks.mean_z as class_z
from chosen
inner join {{ ref('attendance_signatures').include(database=false) }} as signatures
    on chosen.zone_id = signatures.zone_id
inner join {{ ref('attendance_zones').include(database=false) }} as zones
    on signatures.zone_id = zones.zone_id and signatures.period = zones.period
inner join {{ ref('attendance_periods').include(database=false) }} as periods
    on signatures.period = periods.period
inner join {{ ref('attendance_slots').include(database=false) }} as slots
    on signatures.slot = slots.slot
left join {{ ref('attendance_class_signatures').include(database=false) }} as class_weeks
    on zones.class_id = class_weeks.class_id and signatures.slot = class_weeks.slot
order by chosen.zone_id, periods.position, signatures.slot
