models:
  - name: stg_rail__routes
    description: One row per route of a feed.
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: route_id, description: The route.}
      - {name: route_type, description: Its basic or extended GTFS type.}
      - {name: is_chosen, description: Whether it is of the study's `modes`.}

  - name: stg_rail__stops
    description: One row per stop of a feed, with its station.
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: stop_id, description: The stop.}
      - {name: station_id, description: "Its topmost parent, or else the stop itself."}
      - {name: has_unknown_parent, description: Whether it names a parent that the feed lacks.}
