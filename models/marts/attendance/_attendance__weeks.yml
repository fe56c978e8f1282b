models:
  - name: attendance_zone_shapes
    description: One row per zone that has counts.
    data_tests:
      - unique_key: {arguments: {columns: [zone_id]}}
    columns:
      - {name: zone_id, data_type: varchar, description: The zone's id in the counts.}
      - {name: name, data_type: varchar, description: "Its name, or else its id."}
      - {name: geom, data_type: geometry, description: Its polygon or point; NULL where unknown.}

  - name: attendance_periods
    description: One row per period.
    data_tests:
      - unique_key: {arguments: {columns: [period]}}
    columns:
      - {name: period, data_type: varchar, description: The period.}
      - name: position
        data_type: integer
        description: The period's place in the study, from 1.
      - {name: first_day, data_type: date, description: Its first day.}
      - {name: last_day, data_type: date, description: Its last day.}
      - {name: days_with_data, data_type: integer, description: Days that the counts have rows for.}
      - {name: classified_zones, data_type: integer, description: Zones with a signature.}
      - name: volume_change
        data_type: double
        description: >-
          The change in summed mean counts since the period before, over the zones classified in
          both. −0.5 is a halving.

  - name: attendance_slots
    description: One row per slot of the week.
    data_tests:
      - unique_key: {arguments: {columns: [slot]}}
    columns:
      - name: slot
        data_type: integer
        description: The slot of the week; 0 starts on Monday at 00:00.
      - name: hour_of_week
        data_type: double
        description: Hours from Monday 00:00 to its start.
      - {name: minutes, data_type: integer, description: Its length.}
      - {name: day, data_type: varchar, description: The day of the week.}
      - {name: starts_at, data_type: varchar, description: The local time at which it starts.}
      - name: part_of_week
        data_type: varchar
        description: Its time in words, such as Saturday evening.

  - name: attendance_signatures
    description: >-
      One row per zone, period and slot of the typical week. An incomplete week has only the slots
      that have readings.
    data_tests:
      - unique_key: {arguments: {columns: [zone_id, period, slot]}}
    columns:
      - {name: zone_id, data_type: varchar, description: The zone.}
      - {name: period, data_type: varchar, description: The period.}
      - name: slot
        data_type: integer
        description: The slot of the week; 0 starts on Monday at 00:00.
      - name: mean_count
        data_type: double
        description: The mean reading in this slot, in the unit and step of the input.
      - name: z
        data_type: double
        description: Standard deviations from the week's mean. NULL for a flat or incomplete week.
      - {name: is_interpolated, data_type: boolean, description: Whether the slot had no reading.}

  - name: attendance_outages
    description: >-
      One row per zone and whole day of zeros, where that weekday is otherwise busy. The zeros stay
      in the typical week.
    data_tests:
      - unique_key: {arguments: {columns: [zone_id, day]}}
    columns:
      - {name: zone_id, data_type: varchar, description: The zone.}
      - {name: day, data_type: date, description: The day.}
      - name: usual_daily_count
        data_type: double
        description: The median total of the zone's other such weekdays that are not zero.
