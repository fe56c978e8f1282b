unit_tests:
  - name: attendance_gaps_are_bridged_round_the_end_of_the_week
    description: >-
      With a slot a day, zone 1 lacks Sunday and Monday. Zone 2 lacks three days, which is too long.
    model: int_attendance__filled
    given:
      - input: source('attendance', 'attendance_slot_settings')
        rows: [{slot_minutes: 1440}]
      - input: source('attendance', 'attendance_gap_settings')
        rows: [{max_missing_share: 0.5, max_gap_hours: 48}]
      - input: ref('int_attendance__slots')
        format: csv
        rows: |
          zone_key,position,slot,mean_count
          1,1,1,40
          1,1,2,0
          1,1,3,0
          1,1,4,0
          1,1,5,10
          2,1,0,1
          2,1,4,1
          2,1,5,1
          2,1,6,1
    expect:
      rows:
        - {zone_key: 1, slot: 6, mean_count: 20}
        - {zone_key: 1, slot: 0, mean_count: 30}

  - name: attendance_label_has_the_best_ratio_among_large_shares
    description: Homes hold the most and parks have the best ratio, but parks hold under a quarter.
    model: attendance_classes
    given:
      - input: source('attendance', 'attendance_label_settings')
        rows: [{min_label_share: 0.25}]
      - input: ref('attendance_overlaps')
        rows:
          - {class_id: 1, label: homes, share: 0.6, ratio: 0.7}
          - {class_id: 1, label: offices, share: 0.3, ratio: 3}
          - {class_id: 1, label: parks, share: 0.1, ratio: 9}
          - {class_id: 3, label: parks, share: 1, ratio: 90}
      - input: ref('int_attendance__sizes')
        rows:
          - {class_id: 1, is_large: true}
          - {class_id: 2, is_large: true}
          - {class_id: 3, is_large: false}
      - input: ref('int_attendance__shape_names')
        rows: [{class_id: 1, shape: weekday daytime}, {class_id: 2, shape: night}]
    expect:
      rows:
        - {class_id: 1, label: offices, labelled_by: reference}
        - {class_id: 2, label: night, labelled_by: shape}
        - {class_id: 3, label: others, labelled_by: size}
