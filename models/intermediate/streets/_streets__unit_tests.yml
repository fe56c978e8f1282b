unit_tests:
  - name: streets_the_more_specific_tag_wins
    description: Values match whole, so `unknown` is not `no`.
    model: int_streets__ways
    given:
      - input: source('streets', 'street_graph_settings')
        rows: [{network: drive}]
      - input: ref('street_access_rules')
        rows:
          - {networks: drive walk, tag: access, tag_values: private, priority: 1, is_open: false}
          - {networks: drive, tag: motorcar, tag_values: "no", priority: 4, is_open: false}
          - {networks: drive, tag: motorcar, tag_values: "yes", priority: 4, is_open: true}
          - {networks: walk, tag: highway, tag_values: motorway, priority: 9, is_open: false}
      - input: ref('street_direction_rules')
        rows:
          - {networks: drive, tag: highway, tag_values: motorway, priority: 1, direction: forward}
          - {networks: drive, tag: oneway, tag_values: no false, priority: 2, direction: both}
      - input: ref('stg_streets__ways')
        format: sql
        rows: >-
          select way_id, tags, tags['highway'] as highway, null as name, [1, 2] as node_ids
          from (values
          (1, map {'highway': 'road', 'access': 'private'}),
          (2, map {'highway': 'road', 'access': 'private', 'motorcar': 'yes'}),
          (3, map {'highway': 'road', 'motorcar': 'unknown'}),
          (4, map {'highway': 'motorway'}),
          (5, map {'highway': 'motorway', 'oneway': 'no'})) as ways (way_id, tags)
      - input: source('streets', 'street_osm_lines')
        rows: [{way_id: 1}, {way_id: 2}, {way_id: 3}, {way_id: 4}, {way_id: 5}]
    expect:
      rows:
        - {way_id: 2, runs_forward: true, runs_backward: true}
        - {way_id: 3, runs_forward: true, runs_backward: true}
        - {way_id: 4, runs_forward: true, runs_backward: false}
        - {way_id: 5, runs_forward: true, runs_backward: true}

  - name: streets_ways_are_cut_at_shared_and_missing_nodes
    description: Node 4 is missing, and way 2 turns back at node 7.
    model: int_streets__pieces
    given:
      - input: ref('int_streets__ways')
        format: sql
        rows: >-
          select *, [if(id = 4, null, {lon_e7: id, lat_e7: 0}) for id in node_ids] as positions
          from (values (1, [1, 2, 3, 4, 5, 6]), (2, [2, 7, 2])) as ways (way_id, node_ids)
    expect:
      rows:
        - {way_id: 1, from_node: 1, to_node: 2}
        - {way_id: 1, from_node: 2, to_node: 3}
        - {way_id: 1, from_node: 5, to_node: 6}
        - {way_id: 2, from_node: 2, to_node: 7}
        - {way_id: 2, from_node: 7, to_node: 2}

  - name: streets_pieces_join_until_the_traffic_changes
    description: >-
      1-2-3 is two-way, though its ways point at each other, and 3-4 is one-way. 5-6 is a ring with
      no junction.
    model: int_streets__edges
    given:
      - input: ref('int_streets__pieces')
        format: sql
        rows: >-
          select *, 1 as piece_number, way_id * 1000000000::bigint as length_nm,
          'road' as highway, 'A' as name, true as runs_forward, way_id <= 2 as runs_backward,
          [{x: 0::double, y: 0::double}, {x: 1::double, y: 1::double}] as points
          from (values (1, 1, 2, 1, 2), (2, 3, 2, 3, 2), (3, 3, 4, 3, 4),
          (4, 5, 7, 7, 6), (4, 6, 8, 8, 5))
          as pieces (way_id, from_node, second_node, penultimate_node, to_node)
    expect:
      rows:
        - {from_node: 1, to_node: 3, length_cm: 300, is_one_way: false}
        - {from_node: 3, to_node: 1, length_cm: 300, is_one_way: false}
        - {from_node: 3, to_node: 4, length_cm: 300, is_one_way: true}
