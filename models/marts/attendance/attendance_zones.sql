select
    weeks.zone_id,
    weeks.period,
    members.class_id,
    classes.label,
    weeks.status,
    weeks.mean_count,
    weeks.missing_slots
from {{ ref('int_attendance__weeks') }} as weeks
left join {{ ref('int_attendance__members') }} as members
    on weeks.zone_id = members.zone_id and weeks.position = members.position
left join {{ ref('attendance_classes') }} as classes on members.class_id = classes.class_id
order by weeks.zone_key, weeks.position
