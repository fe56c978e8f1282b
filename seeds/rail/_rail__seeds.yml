seeds:
  - name: rail_route_types
    description: "One row per range of GTFS route types that `modes: rail` takes."
    columns:
      - {name: first_type, description: The lowest type in the range.}
      - {name: last_type, description: The highest type in the range.}
      - {name: mode, description: What the range stands for.}
