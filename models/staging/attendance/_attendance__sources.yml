sources:
  - name: attendance
    schema: raw
    tables:
      - name: attendance_readings
        description: One row per count as it was given, repeats included.
        columns:
          - {name: zone_key, data_type: integer, description: The number of the zone.}
          - {name: time_key, data_type: integer, description: The number of the moment.}
          - {name: count, data_type: double, description: The count.}
      - name: attendance_zone_ids
        description: One row per zone of the counts.
        columns:
          - name: zone_key
            data_type: integer
            description: Its number, in the order of the ids.
          - {name: zone_id, data_type: varchar, description: Its id.}
      - name: attendance_times
        description: One row per moment of the counts.
        columns:
          - {name: time_key, data_type: integer, description: "Its number, in order of local time."}
          - {name: local_time, data_type: timestamp, description: What the local clock showed.}
          - name: is_twice
            data_type: boolean
            description: Whether the clock showed this twice, with no offset to tell which is meant.
      - name: attendance_shapes
        description: One row per row of the zones' file.
        columns:
          - {name: zone_id, data_type: varchar, description: The id in that file.}
          - {name: name, data_type: varchar, description: The zone's name.}
          - {name: geom, data_type: geometry, description: A polygon or a point.}
      - name: attendance_reference
        description: One row per polygon of the reference layer.
        columns:
          - {name: label, data_type: varchar, description: "Its land use, after renaming."}
          - {name: geom, data_type: geometry, description: The polygon.}
      - name: attendance_period_settings
        description: One row per period.
        columns:
          - name: position
            data_type: integer
            description: The period's place in the study, from 1.
          - {name: period, data_type: varchar, description: Its name.}
          - {name: first_day, data_type: date, description: Its first day; NULL for all the data.}
          - {name: last_day, data_type: date, description: Its last day; NULL for all the data.}
      - name: attendance_slot_settings
        description: One row. How the week is divided.
        columns:
          - {name: slot_minutes, data_type: integer, description: The length of a slot.}
      - name: attendance_gap_settings
        description: One row. Which gaps are interpolated.
        columns:
          - name: max_missing_share
            data_type: double
            description: The most of a week that may be missing.
          - {name: max_gap_hours, data_type: double, description: The longest gap.}
      - name: attendance_outage_settings
        description: One row. Which days of zeros are reported.
        columns:
          - name: outage_min_daily_count
            data_type: double
            description: The least usual daily total of a busy zone.
      - name: attendance_class_settings
        description: One row. Where the tree is cut.
        columns:
          - {name: min_correlation, data_type: double, description: The weakest merge that is made.}
          - {name: sweep, data_type: "double[]", description: Other thresholds to report.}
      - name: attendance_label_settings
        description: One row. How classes are labelled.
        columns:
          - name: min_class_share
            data_type: double
            description: A large class's least share of signatures.
          - name: min_class_size
            data_type: integer
            description: A large class's fewest signatures.
          - name: min_label_share
            data_type: double
            description: The least of a class that its label holds.
          - name: min_reference_cover
            data_type: double
            description: The least of a zone that the reference must cover.
          - name: shape_margin
            data_type: double
            description: How far below the highest a named window's z may be.
          - {name: peak_slots, data_type: integer, description: Slots listed for each unusual week.}
