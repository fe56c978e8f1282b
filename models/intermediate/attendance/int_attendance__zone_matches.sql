{{ matched_ids(
    source('attendance', 'attendance_zone_ids'), 'zone_id', '`attendance.counts`',
    source('attendance', 'attendance_shapes'), 'zone_id', '`attendance.zones`'
) }}
