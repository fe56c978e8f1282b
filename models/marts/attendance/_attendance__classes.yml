models:
  - name: attendance_zones
    description: One row per zone and period.
    data_tests:
      - unique_key: {arguments: {columns: [zone_id, period]}}
      - holds:
          arguments:
            conditions:
              - (status = 'classified') = (label is not null)
              - (status = 'incomplete') = (mean_count is null)
    columns:
      - {name: zone_id, data_type: varchar, description: The zone.}
      - {name: period, data_type: varchar, description: The period.}
      - {name: class_id, data_type: integer, description: Its class; NULL unless classified.}
      - {name: label, data_type: varchar, description: The label of its class.}
      - name: status
        data_type: varchar
        description: classified; flat if its week never varies; incomplete if too much is missing.
      - name: mean_count
        data_type: double
        description: The mean of its typical week. NULL if incomplete.
      - {name: missing_slots, data_type: integer, description: Slots with no reading.}

  - name: attendance_classes
    description: One row per class of signatures, over all periods.
    data_tests:
      - unique_key: {arguments: {columns: [class_id]}}
    columns:
      - {name: class_id, data_type: integer, description: "The class, from 1 by falling size."}
      - name: label
        data_type: varchar
        description: A land use of the reference, else its shape; `others` for a small class.
      - name: signatures
        data_type: integer
        description: Its members, each a zone in one period.
      - {name: share, data_type: double, description: Their share of all signatures.}
      - name: labelled_by
        data_type: varchar
        description: reference, shape, or size for a small class.
      - name: shape
        data_type: varchar
        description: When it is busiest, which is no land use. NULL for a small class.

  - name: attendance_class_signatures
    description: One row per class and slot of its characteristic week.
    data_tests:
      - unique_key: {arguments: {columns: [class_id, slot]}}
    columns:
      - {name: class_id, data_type: integer, description: "The class, from 1 by falling size."}
      - name: slot
        data_type: integer
        description: The slot of the week; 0 starts on Monday at 00:00.
      - {name: mean_z, data_type: double, description: The mean z-score of its members.}
      - {name: sd_z, data_type: double, description: Their population standard deviation.}

  - name: attendance_sweep
    description: One row per threshold at which the tree was cut.
    data_tests:
      - unique_key: {arguments: {columns: [min_correlation]}}
    columns:
      - {name: min_correlation, data_type: double, description: The threshold.}
      - {name: classes, data_type: integer, description: How many classes it gives.}
      - {name: large_classes, data_type: integer, description: Those large enough for a label.}
      - {name: singletons, data_type: integer, description: Those with one member.}
      - name: largest_share
        data_type: double
        description: The largest class's share of signatures.
      - name: labelled_share
        data_type: double
        description: The large classes' share of signatures.
      - name: is_chosen
        data_type: boolean
        description: Whether the other marts use this threshold.

  - name: attendance_zone_uses
    description: One row per zone and land use of the reference within it.
    data_tests:
      - unique_key: {arguments: {columns: [zone_id, label]}}
    columns:
      - {name: zone_id, data_type: varchar, description: The zone.}
      - {name: label, data_type: varchar, description: The land use.}
      - name: share
        data_type: double
        description: Its share of the zone's labelled area. A zone's shares sum to 1.

  - name: attendance_overlaps
    description: One row per class and land use, over the zones of the first period.
    data_tests:
      - unique_key: {arguments: {columns: [class_id, label]}}
    columns:
      - {name: class_id, data_type: integer, description: "The class, from 1 by falling size."}
      - {name: label, data_type: varchar, description: The land use.}
      - name: zones
        data_type: double
        description: The class's zones in this use, each split by area.
      - {name: share, data_type: double, description: Their share of the class.}
      - {name: overall_share, data_type: double, description: The use's share of all classes.}
      - {name: ratio, data_type: double, description: "`share` over `overall_share`."}
