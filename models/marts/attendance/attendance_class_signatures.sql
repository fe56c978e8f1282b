select
    members.class_id,
    signatures.slot,
    avg(signatures.z) as mean_z,
    stddev_pop(signatures.z) as sd_z
from {{ ref('attendance_signatures') }} as signatures
inner join {{ ref('int_attendance__members') }} as members
    on signatures.zone_id = members.zone_id and signatures.period = members.period
group by members.class_id, signatures.slot
order by members.class_id, signatures.slot
