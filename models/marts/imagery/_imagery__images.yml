models:
  - name: images
    description: One row per image that has a position and usable features.
    data_tests:
      - unique_key: {arguments: {columns: [image_id]}}
    columns:
      - {name: image_id, data_type: varchar, description: The image.}
      - {name: city, data_type: varchar, description: "Its city, if known."}
      - {name: neighbourhood, data_type: varchar, description: "Its neighbourhood, if known."}
      - name: neighbourhood_area
        data_type: varchar
        description: >-
          The neighbourhood as other marts name it: with its id or city where names repeat.
      - {name: lon, data_type: double, description: Longitude.}
      - {name: lat, data_type: double, description: Latitude.}
      - {name: file, data_type: varchar, description: "Its photo, as the study names it."}
      - {name: geom, data_type: geometry, description: Its position.}

  - name: image_thumbnails
    description: One row per image whose photo was read.
    data_tests:
      - unique_key: {arguments: {columns: [image_id]}}
    columns:
      - {name: image_id, data_type: varchar, description: The image.}
      - name: thumbnail
        data_type: blob
        description: An upright JPEG, 160 pixels at most, without metadata.

  - name: image_attributes
    description: One row per image and named attribute that has a value.
    data_tests:
      - unique_key: {arguments: {columns: [image_id, attribute]}}
    columns:
      - {name: image_id, data_type: varchar, description: The image.}
      - name: attribute
        data_type: varchar
        description: >-
          A supplied column, or sky, greenery, hue, saturation, brightness, entropy or edge_density
          from the pixels.
      - {name: value, data_type: double, description: Its value.}

  - name: image_attribute_summary
    description: One row per attribute.
    data_tests:
      - unique_key: {arguments: {columns: [attribute]}}
    columns:
      - {name: attribute, data_type: varchar, description: The attribute.}
      - {name: images, data_type: bigint, description: Images with a value.}
      - {name: mean, data_type: double, description: Their mean.}
      - {name: standard_deviation, data_type: double, description: Their standard deviation.}
      - {name: minimum, data_type: double, description: The least value.}
      - {name: low, data_type: double, description: The 2nd percentile.}
      - {name: high, data_type: double, description: The 98th percentile.}
      - {name: maximum, data_type: double, description: The greatest value.}
      - name: between_areas
        data_type: double
        description: The share of its variance that lies between areas.
      - name: rank
        data_type: integer
        description: From 1 by falling between_areas; attributes that seldom vary come last.

  - name: image_areas
    description: One row per city or neighbourhood that holds an image.
    data_tests:
      - unique_key: {arguments: {columns: [level, area]}}
    columns:
      - {name: level, data_type: varchar, description: city or neighbourhood.}
      - name: area
        data_type: varchar
        description: "Its name: images.city or images.neighbourhood_area."
      - {name: city, data_type: varchar, description: "The city that it is, or lies in."}
      - {name: images, data_type: bigint, description: Its images.}
      - {name: has_boundary, data_type: boolean, description: Whether the study gives its polygon.}
      - name: geom
        data_type: geometry
        description: >-
          Its polygon, or else the convex hull of its images, which may be a point or a line.
