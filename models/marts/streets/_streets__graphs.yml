models:
  - name: street_cities
    description: One row per city.
    data_tests:
      - unique_key: {arguments: {columns: [city_id]}}
    columns:
      - name: city_id
        data_type: varchar
        description: The relation's id, the polygon file's, or `extract` for a whole extract.
      - {name: name, data_type: varchar, description: Its name. Two cities may share one.}
      - name: population
        data_type: bigint
        description: Residents, from the indicators or else the boundary.
      - {name: area_km2, data_type: double, description: Area on the WGS84 ellipsoid.}
      - name: geom
        data_type: geometry
        description: The boundary. For a whole extract, the convex hull of its junctions.

  - name: street_indicators
    description: One row per city and indicator that it has a value for.
    data_tests:
      - unique_key: {arguments: {columns: [city_id, indicator]}}
    columns:
      - {name: city_id, data_type: varchar, description: The city.}
      - name: indicator
        data_type: varchar
        description: population, or a column of the indicators.
      - {name: value, data_type: double, description: Its value.}

  - name: street_nodes
    description: >-
      One row per city and junction or dead end. Path measures are NULL outside the core.
    data_tests:
      - unique_key: {arguments: {columns: [city_id, node_id]}}
    columns:
      - {name: city_id, data_type: varchar, description: The city.}
      - {name: node_id, data_type: varchar, description: The OpenStreetMap node id.}
      - {name: lon, data_type: double, description: Longitude in degrees.}
      - {name: lat, data_type: double, description: Latitude in degrees.}
      - name: is_core
        data_type: boolean
        description: Whether it is in the largest strongly connected component.
      - name: betweenness
        data_type: double
        description: The share of shortest paths between other core nodes that pass it.
      - name: closeness
        data_type: double
        description: 1 over the mean distance in metres from it to the other core nodes.
      - name: eccentricity_m
        data_type: double
        description: The longest shortest path that leaves it.

  - name: street_edges
    description: One row per city and directed edge. A two-way street is two edges.
    data_tests:
      - unique_key: {arguments: {columns: [city_id, edge_id]}}
    columns:
      - {name: city_id, data_type: varchar, description: The city.}
      - name: edge_id
        data_type: varchar
        description: from_node, to_node and a number that is 0 for the shortest between them.
      - {name: from_node, data_type: varchar, description: The node where it starts.}
      - {name: to_node, data_type: varchar, description: The node where it ends.}
      - {name: length_m, data_type: double, description: "Great-circle length, to the centimetre."}
      - {name: is_one_way, data_type: boolean, description: Whether its ways are one-way.}
      - {name: highway, data_type: varchar, description: The road class of its longest piece.}
      - {name: name, data_type: varchar, description: The name of its longest named piece.}
      - {name: way_ids, data_type: "varchar[]", description: The OpenStreetMap way of each piece.}
      - name: betweenness
        data_type: double
        description: The share of shortest paths in the core that use it; NULL outside the core.
      - {name: geom, data_type: geometry, description: Its line in the direction of travel.}

  - name: street_orientations
    description: One row per city and bin of ten degrees.
    data_tests:
      - unique_key: {arguments: {columns: [city_id, bearing_deg]}}
    columns:
      - {name: city_id, data_type: varchar, description: The city.}
      - name: bearing_deg
        data_type: integer
        description: The bin's centre, clockwise from north.
      - {name: segments, data_type: bigint, description: Segments that point this way or back.}
      - {name: share, data_type: double, description: Its share of the city's bearings.}
