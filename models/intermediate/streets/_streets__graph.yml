models:
  - name: int_streets__ways
    description: One row per way of the study's network.
    config: {materialized: ephemeral}
    columns:
      - {name: way_id, description: The OpenStreetMap id.}
      - {name: highway, description: Its class.}
      - {name: name, description: The street's name.}
      - {name: runs_forward, description: Whether traffic may follow the order of its nodes.}
      - {name: runs_backward, description: Whether traffic may go against it.}
      - {name: node_ids, description: Its nodes in order.}
      - name: positions
        description: Where each lies, in ten-millionths of a degree. NULL for a missing node.

  - name: int_streets__pieces
    description: One row per stretch of a way that no other touches between its ends.
    config: {materialized: ephemeral}
    columns:
      - {name: way_id, description: The way that it is part of.}
      - {name: highway, description: The way's class.}
      - {name: name, description: The way's name.}
      - {name: runs_forward, description: Whether traffic may go from its first node to its last.}
      - {name: runs_backward, description: Whether traffic may go the other way.}
      - {name: piece_number, description: Rises along the way.}
      - {name: from_node, description: Its first node.}
      - {name: second_node, description: The first node's neighbour.}
      - {name: penultimate_node, description: The last node's neighbour.}
      - {name: to_node, description: Its last node.}
      - {name: points, description: "Its nodes in order, as longitude x and latitude y."}
      - {name: length_nm, description: Great-circle length in nanometres.}

  - name: int_streets__edges
    description: >-
      One row per directed edge of the whole extract, from junction to junction. Its key is the
      first three columns.
    columns:
      - {name: way_id, description: The way of its first piece.}
      - {name: piece_number, description: That piece.}
      - {name: is_reversed, description: Whether it runs against that way's order.}
      - {name: from_node, description: Where it starts.}
      - {name: to_node, description: Where it ends.}
      - {name: length_cm, description: "Length in whole centimetres, at least 1."}
      - {name: is_one_way, description: Whether its ways are one-way.}
      - {name: highway, description: The class of its longest piece.}
      - {name: name, description: The name of its longest named piece.}
      - {name: way_ids, description: The way of each piece in order.}
      - {name: geom, description: Its line in the direction of travel.}

  - name: int_streets__junctions
    description: One row per node at which an edge starts or ends.
    columns:
      - {name: node_id, description: The OpenStreetMap id.}
      - {name: lon, description: Longitude in degrees.}
      - {name: lat, description: Latitude in degrees.}

  - name: int_streets__osm_boundaries
    description: One row per boundary relation of the chosen levels.
    columns:
      - {name: city_id, description: The relation's id.}
      - {name: name, description: Its name.}
      - name: population
        description: From the relation, else its label, else a centre of the same name.
      - {name: has_unread_population, description: Whether its tag is not a plain number.}
      - {name: geom, description: NULL if the extract cuts it off or it does not close.}

  - name: int_streets__boundaries
    description: One row per city, from relations, from a file, or the whole extract.
    columns:
      - {name: city_id, description: "The relation's or file's id, or `extract`."}
      - {name: name, description: Its name if it has one.}
      - {name: population, description: Residents if the boundary gives them.}
      - {name: area_km2, description: Area on the WGS84 ellipsoid.}
      - {name: geom, description: "The boundary, or the convex hull of the extract's junctions."}

  - name: int_streets__city_edges
    description: One row per city and edge, with what the metrics need.
    columns:
      - {name: city_id, description: The city.}
      - {name: edge_number, description: "From 1 in each city, by its nodes and key."}
      - {name: parallel_key, description: From 0 for the shortest edge between its nodes.}
      - {name: way_id, description: Part of its key in int_streets__edges.}
      - {name: piece_number, description: Part of that key.}
      - {name: is_reversed, description: Part of that key.}
      - {name: from_node, description: Where it starts.}
      - {name: to_node, description: Where it ends.}
      - {name: length_cm, description: Length in whole centimetres.}
      - {name: is_one_way, description: Whether its ways are one-way.}
      - {name: from_lon, description: Longitude of its start.}
      - {name: from_lat, description: Latitude of its start.}
      - {name: to_lon, description: Longitude of its end.}
      - {name: to_lat, description: Latitude of its end.}

  - name: int_streets__borders
    description: One row per pair of cities whose boundaries touch or overlap.
    columns:
      - {name: city_a, description: The lower id.}
      - {name: city_b, description: The higher id.}

  - name: int_streets__indicator_ids
    description: One row per city that the indicators table has.
    config: {materialized: ephemeral}
    columns:
      - {name: id, description: The city's id.}
      - {name: other_id, description: The same id as the table writes it.}

  - name: int_streets__input_quality
    description: >-
      One row per problem with the inputs. It stands apart from int_streets__quality, so that a
      changed setting does not scan the extract again.
    columns:
      - {name: source, description: The input concerned.}
      - {name: problem, description: "What was found, and what was done."}
      - {name: rows, description: How many objects it concerns.}
      - {name: example, description: One of them.}
