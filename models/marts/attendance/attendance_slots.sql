with

starts as (
    select
        slot_minutes,
        unnest(range(10080 // slot_minutes)) as slot
    from {{ source('attendance', 'attendance_slot_settings') }}
),

dated as (
    -- Any Monday serves.
    select
        *,
        timestamp '2024-01-01' + to_minutes(slot * slot_minutes) as moment
    from starts
)

select
    slot::integer as slot,
    slot * slot_minutes / 60 as hour_of_week,
    slot_minutes as minutes,
    dayname(moment) as day,
    strftime(moment, '%H:%M') as starts_at,
    case
        when slot_minutes > 360 then dayname(moment)
        when hour(moment) < 6 then dayname(moment) || ' before dawn'
        when hour(moment) < 12 then dayname(moment) || ' morning'
        when hour(moment) < 18 then dayname(moment) || ' afternoon'
        else dayname(moment) || ' evening'
    end as part_of_week
from dated
