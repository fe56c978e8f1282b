models:
  - name: typical_week
    description: >-
      `typical_week(zone)` gives one row per period and slot of a zone, in order. `zone` is an id,
      or a name in any case.
    columns:
      - {name: zone_id, description: The zone. A name may match several.}
      - {name: name, description: Its name.}
      - {name: period, description: The period.}
      - {name: label, description: Its label in that period.}
      - {name: slot, description: "The slot of the week; 0 starts on Monday at 00:00."}
      - {name: day, description: The day of the week.}
      - {name: starts_at, description: When the slot starts.}
      - {name: mean_count, description: The mean reading.}
      - {name: z, description: The same as a z-score within the week.}
      - {name: class_z, description: The mean z-score of the zone's class.}
