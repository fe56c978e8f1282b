with

settings as (
    select
        10080 // slot.slot_minutes as week_slots,
        gap.max_missing_share,
        gap.max_gap_hours * 60 / slot.slot_minutes as max_gap_slots
    from {{ source('attendance', 'attendance_slot_settings') }} as slot
    cross join {{ source('attendance', 'attendance_gap_settings') }} as gap
),

slots as (select * from {{ ref('int_attendance__slots') }}),

nearly_whole as (
    select
        slots.zone_key,
        slots.position,
        settings.week_slots,
        settings.max_gap_slots
    from slots
    cross join settings
    group by
        slots.zone_key, slots.position, settings.week_slots, settings.max_gap_slots,
        settings.max_missing_share
    having
        count(*) < settings.week_slots
        and (settings.week_slots - count(*)) / settings.week_slots <= settings.max_missing_share
),

-- The week is a circle: after its last slot comes its first.
stretches as (
    select
        slots.*,
        nearly_whole.week_slots,
        nearly_whole.max_gap_slots,
        coalesce(
            lead(slots.slot) over in_week,
            first_value(slots.slot) over in_week + nearly_whole.week_slots
        ) - slots.slot as span,
        coalesce(
            lead(slots.mean_count) over in_week, first_value(slots.mean_count) over in_week
        ) - slots.mean_count as rise
    from slots
    inner join nearly_whole
        on slots.zone_key = nearly_whole.zone_key and slots.position = nearly_whole.position
    window in_week as (partition by slots.zone_key, slots.position order by slots.slot)
),

short_gaps as (
    select * from stretches
    where span > 1
    qualify max(span) over (partition by zone_key, position) - 1 <= max_gap_slots
),

steps as (
    select
        *,
        unnest(range(1, span)) as step
    from short_gaps
)

select
    zone_key,
    position,
    ((slot + step) % week_slots)::integer as slot,
    mean_count + rise * step / span as mean_count
from steps
