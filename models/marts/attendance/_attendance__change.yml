models:
  - name: attendance_transitions
    description: One row per zone and pair of consecutive periods.
    data_tests:
      - unique_key: {arguments: {columns: [zone_id, from_period, to_period]}}
    columns:
      - {name: zone_id, data_type: varchar, description: The zone.}
      - {name: from_period, data_type: varchar, description: The earlier period.}
      - {name: to_period, data_type: varchar, description: The period that follows it.}
      - name: from_label
        data_type: varchar
        description: The earlier label; NULL unless classified.
      - {name: to_label, data_type: varchar, description: The later label; NULL unless classified.}
      - {name: is_changed, data_type: boolean, description: Whether they differ; NULL if either is.}
      - name: correlation
        data_type: double
        description: Pearson's r between the zone's two typical weeks.
      - {name: from_mean_count, data_type: double, description: The mean of the earlier week.}
      - {name: to_mean_count, data_type: double, description: The mean of the later week.}
      - name: volume_change
        data_type: double
        description: The relative change of that mean; −0.5 is a halving.

  - name: attendance_flows
    description: >-
      One row per pair of consecutive periods and pair of labels that some zone had in them.
    data_tests:
      - unique_key: {arguments: {columns: [from_period, to_period, from_label, to_label]}}
    columns:
      - {name: from_period, data_type: varchar, description: The earlier period.}
      - {name: to_period, data_type: varchar, description: The period that follows it.}
      - {name: from_label, data_type: varchar, description: The earlier label.}
      - {name: to_label, data_type: varchar, description: The later label.}
      - {name: zones, data_type: integer, description: How many zones went this way.}
      - name: median_correlation
        data_type: double
        description: The median r between a zone's two weeks.
      - name: volume_change
        data_type: double
        description: The relative change in their summed mean counts.

  - name: attendance_anomalies
    description: >-
      One row per signature of a small class and rank, for the slots where it departs most from the
      nearest large class.
    data_tests:
      - unique_key: {arguments: {columns: [zone_id, period, rank]}}
    columns:
      - {name: zone_id, data_type: varchar, description: The zone.}
      - {name: period, data_type: varchar, description: The period.}
      - {name: rank, data_type: integer, description: "1 is the greatest departure, up or down."}
      - name: nearest_class_id
        data_type: integer
        description: The large class whose week it correlates with best.
      - {name: correlation, data_type: double, description: That correlation.}
      - name: slot
        data_type: integer
        description: The slot of the week; 0 starts on Monday at 00:00.
      - name: part_of_week
        data_type: varchar
        description: The slot's time in words, such as Saturday evening.
      - {name: z, data_type: double, description: The zone's z-score in this slot.}
      - name: departure_z
        data_type: double
        description: How far that lies above the class's; negative if below.
