with

classes as (select * from {{ ref('attendance_classes') }}),

unusual as (
    select
        zones.zone_id,
        zones.period,
        list(signatures.z order by signatures.slot) as week
    from {{ ref('attendance_zones') }} as zones
    inner join classes on zones.class_id = classes.class_id
    inner join {{ ref('attendance_signatures') }} as signatures
        on zones.zone_id = signatures.zone_id and zones.period = signatures.period
    where classes.labelled_by = 'size'
    group by zones.zone_id, zones.period
),

usual as (
    select
        classes.class_id,
        list(weeks.mean_z order by weeks.slot) as week
    from classes
    inner join
        {{ ref('attendance_class_signatures') }} as weeks
        on classes.class_id = weeks.class_id
    where classes.labelled_by <> 'size'
    group by classes.class_id
),

-- Both weeks have mean zero, so their cosine is their correlation.
nearest as (
    select
        unusual.zone_id,
        unusual.period,
        usual.class_id,
        list_cosine_similarity(unusual.week, usual.week) as correlation
    from unusual
    cross join usual
    qualify
        row_number() over (
            partition by unusual.zone_id, unusual.period
            order by round(correlation, 9) desc, usual.class_id asc
        ) = 1
),

departures as (
    select
        nearest.*,
        generate_subscripts(unusual.week, 1) - 1 as slot,
        unnest(unusual.week) as z,
        unnest(usual.week) as class_z
    from nearest
    inner join unusual on nearest.zone_id = unusual.zone_id and nearest.period = unusual.period
    inner join usual on nearest.class_id = usual.class_id
),

ranked as (
    select
        *,
        row_number() over (
            partition by zone_id, period order by round(abs(z - class_z), 9) desc, slot asc
        )::integer as rank
    from departures
)

select
    ranked.zone_id,
    ranked.period,
    ranked.rank,
    ranked.class_id as nearest_class_id,
    ranked.correlation,
    slots.slot,
    slots.part_of_week,
    ranked.z,
    ranked.z - ranked.class_z as departure_z
from ranked
inner join {{ ref('attendance_slots') }} as slots on ranked.slot = slots.slot
cross join {{ source('attendance', 'attendance_label_settings') }} as settings
where ranked.rank <= settings.peak_slots
order by ranked.zone_id, ranked.period, ranked.rank
