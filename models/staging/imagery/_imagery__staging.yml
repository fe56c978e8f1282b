models:
  - name: stg_imagery__boundaries
    description: One row per usable polygon of a city or neighbourhood.
    columns:
      - {name: level, description: city or neighbourhood.}
      - {name: area_id, description: The boundary's id.}
      - {name: name, description: Its name.}
      - {name: geom, description: Its shape.}
