models:
  - name: stg_attendance__readings
    description: One row per reading that is not negative.
    columns:
      - {name: zone_key, description: The number of the zone.}
      - {name: time_key, description: The number of the moment.}
      - {name: count, description: The count.}
