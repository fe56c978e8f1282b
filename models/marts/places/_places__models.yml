models:
  - name: places
    description: >-
      One row per place. Places are the street cities, or else the attendance zones, or else the
      image areas: the first of these of which there are at least two.
    data_tests:
      - unique_key: {arguments: {columns: [place_id]}}
    columns:
      - {name: place_id, data_type: varchar, description: "Its city_id, zone_id or image area."}
      - {name: name, data_type: varchar, description: "Its name, or else its id."}
      - name: kind
        data_type: varchar
        description: street city, attendance zone, image neighbourhood or image city.
      - {name: lon, data_type: double, description: Longitude of a point in it.}
      - {name: lat, data_type: double, description: Latitude of that point.}
      - {name: geom, data_type: geometry, description: "Its shape, if known."}

  - name: place_profiles
    description: One row per place, lens and measure that has a value.
    data_tests:
      - unique_key: {arguments: {columns: [place_id, lens, measure]}}
    columns:
      - {name: place_id, data_type: varchar, description: The place.}
      - {name: lens, data_type: varchar, description: "streets, rail, imagery or attendance."}
      - {name: measure, data_type: varchar, description: What is measured.}
      - {name: value, data_type: double, description: Its value.}
      - {name: unit, data_type: varchar, description: "The value's unit, if known."}
      - name: z
        data_type: double
        description: >-
          Standard deviations from the places' mean; rail counts as ln(1 + value). NULL if all
          places are equal.

  - name: similar_places
    description: One row per place, lens and each of its nearest look-alikes.
    data_tests:
      - unique_key: {arguments: {columns: [place_id, lens, other_id]}}
    columns:
      - {name: place_id, data_type: varchar, description: The place.}
      - {name: other_id, data_type: varchar, description: Its look-alike.}
      - name: lens
        data_type: varchar
        description: A lens, or `all` for the lenses that the two share.
      - {name: rank, data_type: integer, description: From 1 for the nearest.}
      - name: distance
        data_type: double
        description: The root mean square gap in z. Two places drawn at random are about 1.4 apart.
      - {name: shared_lenses, data_type: integer, description: How many lenses it is taken over.}

  - name: lens_agreement
    description: One row per ordered pair of lenses that at least four places share.
    data_tests:
      - unique_key: {arguments: {columns: [lens_a, lens_b]}}
    columns:
      - {name: lens_a, data_type: varchar, description: One lens.}
      - {name: lens_b, data_type: varchar, description: The other.}
      - name: places
        data_type: integer
        description: The places compared; a seeded sample of 400 where there are more.
      - name: r
        data_type: double
        description: Pearson's r between the distances of the same pairs of places in each lens.
      - name: p_value
        data_type: double
        description: The share of 999 shuffles of the places that agree as well (Mantel's test).
