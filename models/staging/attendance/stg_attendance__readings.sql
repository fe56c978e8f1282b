-- Counters write a negative number when they have no reading.
select
    zone_key,
    time_key,
    count
from {{ source('attendance', 'attendance_readings') }}
where count >= 0
