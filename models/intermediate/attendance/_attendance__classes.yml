models:
  - name: int_attendance__members
    description: One row per classified zone and period.
    columns:
      - {name: zone_id, description: The zone.}
      - {name: position, description: "The period's place in the study, from 1."}
      - {name: period, description: The period.}
      - {name: class_id, description: "The class, from 1 by falling size."}

  - name: int_attendance__sizes
    description: One row per class.
    columns:
      - {name: class_id, description: "The class, from 1 by falling size."}
      - {name: signatures, description: Its members.}
      - {name: share, description: Their share of all signatures.}
      - {name: is_large, description: Whether it is large enough for a label.}

  - name: int_attendance__shape_names
    description: One row per large class.
    columns:
      - {name: class_id, description: "The class, from 1 by falling size."}
      - {name: shape, description: The windows of the week in which it is busiest.}

  - name: int_attendance__zone_matches
    description: One row per zone that has both counts and a row in the zones' file.
    columns:
      - {name: id, description: Its id in the counts.}
      - {name: other_id, description: Its id in the zones' file.}
