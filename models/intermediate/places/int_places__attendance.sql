{{ config(materialized='ephemeral') }}

with

-- Labels are given in the first period; later ones tell what changed, not what a place is.
zones as (
    select
        members.place_id,
        members.weight,
        zones.zone_id,
        zones.period,
        zones.label
    from {{ ref('int_places__members') }} as members
    inner join {{ ref('attendance_zones') }} as zones on members.member_id = zones.zone_id
    inner join {{ ref('attendance_periods') }} as periods on zones.period = periods.period
    where members.lens = 'attendance' and zones.status = 'classified'
    qualify periods.position = min(periods.position) over ()
),

labels as (select distinct label from zones),

slots as (
    select
        slot,
        replace(part_of_week, day, if(hour_of_week < 120, 'weekday', 'weekend')) as part
    from {{ ref('attendance_slots') }}
)

select
    zones.place_id,
    labels.label || ' zones' as measure,
    'share' as unit,
    weighted_avg((zones.label = labels.label)::integer, zones.weight) as value
from zones
cross join labels
group by zones.place_id, labels.label

union all

-- Labels alone would make all zones of one label equally alike.
select
    zones.place_id,
    slots.part || ' attendance' as measure,
    'z of the week' as unit,
    weighted_avg(signatures.z, zones.weight) as value
from zones
inner join {{ ref('attendance_signatures') }} as signatures
    on zones.zone_id = signatures.zone_id and zones.period = signatures.period
inner join slots on signatures.slot = slots.slot
group by zones.place_id, slots.part
