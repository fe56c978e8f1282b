sources:
  - name: places
    schema: raw
    description: The study's `places` settings.
    tables:
      - name: place_join_settings
        description: One row.
        columns:
          - name: point_radius_m
            data_type: double
            description: How far a place that is a point or a line reaches.
      - name: place_similarity_settings
        description: One row.
        columns:
          - {name: look_alikes, data_type: integer, description: How many to keep for each place.}
