with

slots as (
    {{ observed_and_filled_slots() }}
)

select
    weeks.zone_id,
    weeks.period,
    slots.slot,
    slots.mean_count,
    (slots.mean_count - weeks.mean_count) / weeks.sd_count as z,
    slots.is_interpolated
from slots
inner join {{ ref('int_attendance__weeks') }} as weeks
    on slots.zone_key = weeks.zone_key and slots.position = weeks.position
order by slots.zone_key, slots.position, slots.slot
