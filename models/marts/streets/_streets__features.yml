models:
  - name: street_features
    description: >-
      One row per city, with its metrics. A link joins two distinct nodes, whatever its direction
      or number of edges; a segment is a one-way edge or a two-way pair.
    data_tests:
      - unique_key: {arguments: {columns: [city_id]}}
      - holds:
          arguments:
            conditions:
              - core_nodes <= node_count
              - radius_m <= diameter_m and mean_path_m <= diameter_m + 1e-6
              - street_km between edge_km / 2 - 1e-6 and edge_km + 1e-6
              - max_betweenness between 0 and 1 + 1e-9
    columns:
      - {name: city_id, data_type: varchar, description: The city.}
      - {name: name, data_type: varchar, description: Its name.}
      - name: two_way_streets
        data_type: bigint
        description: Pairs of distinct nodes joined in both directions.
      - name: degree_entropy
        data_type: double
        description: Shannon entropy of the nodes' degrees.
      - name: mean_path_m
        data_type: double
        description: Mean shortest path over ordered pairs of core nodes.
      - name: assortativity
        data_type: double
        description: Correlation of the degrees at a link's two ends.
      - {name: diameter_m, data_type: double, description: Longest shortest path in the core.}
      - {name: radius_m, data_type: double, description: Smallest eccentricity in the core.}
      - name: planar_density
        data_type: double
        description: Links over the 3n − 6 that a planar graph can hold.
      - name: central_point_dominance
        data_type: double
        description: Mean gap between the top betweenness and the rest.
      - name: global_clustering
        data_type: double
        description: Three times the triangles over connected triples.
      - {name: node_count, data_type: bigint, description: Junctions and dead ends.}
      - {name: edge_count, data_type: bigint, description: Directed edges.}
      - {name: edge_km, data_type: double, description: Length of the directed edges.}
      - name: street_km
        data_type: double
        description: Length of the segments; a two-way street counts once.
      - name: core_nodes
        data_type: bigint
        description: Nodes in the largest strongly connected component.
      - {name: core_share, data_type: double, description: Nodes that are in the core.}
      - {name: density, data_type: double, description: Links over all pairs of nodes.}
      - {name: mean_degree, data_type: double, description: Mean number of distinct neighbours.}
      - {name: dead_end_share, data_type: double, description: Nodes with one neighbour.}
      - {name: three_way_share, data_type: double, description: Nodes with three neighbours.}
      - {name: four_way_share, data_type: double, description: Nodes with four neighbours.}
      - {name: one_way_share, data_type: double, description: Segments that are one-way.}
      - {name: loop_share, data_type: double, description: Segments that end where they start.}
      - {name: mean_segment_m, data_type: double, description: Mean segment length.}
      - {name: median_segment_m, data_type: double, description: Median segment length.}
      - {name: segment_sd_m, data_type: double, description: Standard deviation of segment length.}
      - name: circuity
        data_type: double
        description: Street length over the distances between segment ends.
      - name: orientation_entropy
        data_type: double
        description: Shannon entropy of segment bearings in 36 bins.
      - name: orientation_order
        data_type: double
        description: 1 for a single grid and 0 for even bearings.
      - name: meshedness
        data_type: double
        description: Independent cycles over the 2n − 5 a planar graph can hold.
      - name: mean_local_clustering
        data_type: double
        description: Mean share of a node's neighbour pairs that are linked.
      - name: intersections_per_km2
        data_type: double
        description: Nodes with three or more neighbours per area.
      - {name: street_km_per_km2, data_type: double, description: Street length per area.}
      - {name: mean_closeness, data_type: double, description: Mean closeness of the core nodes.}
      - {name: max_betweenness, data_type: double, description: Highest node betweenness.}
      - name: betweenness_gini
        data_type: double
        description: Gini coefficient of node betweenness.
      - name: bridge_share
        data_type: double
        description: Links whose loss would split the network.
      - name: component_count
        data_type: bigint
        description: Parts that no street of the city joins.

  - name: street_feature_correlations
    description: One row per ordered pair of metrics, over the fitted cities.
    data_tests:
      - unique_key: {arguments: {columns: [feature_a, feature_b]}}
    columns:
      - {name: feature_a, data_type: varchar, description: One metric.}
      - {name: feature_b, data_type: varchar, description: "The other, or the same."}
      - name: r
        data_type: double
        description: Pearson's correlation. NULL if either is constant.
      - name: mutual_information
        data_type: double
        description: In nats, from bins of equal counts.
      - {name: information_r, data_type: double, description: Mutual information on the scale of r.}

  - name: street_feature_selection
    description: One row per metric.
    data_tests:
      - unique_key: {arguments: {columns: [feature]}}
    columns:
      - {name: feature, data_type: varchar, description: The metric's column in street_features.}
      - name: is_selected
        data_type: boolean
        description: Whether projections and clusters use it.
      - name: reason
        data_type: varchar
        description: "Why not: constant, redundant or not asked for."
      - name: dropped_for
        data_type: varchar
        description: The earlier, kept metric that a redundant one is most like.
      - {name: position, data_type: integer, description: "Its turn in the pruning, from 1."}
      - name: dendrogram_position
        data_type: integer
        description: Its place, from 1, in an average-linkage tree of the metrics that vary.
      - {name: unit, data_type: varchar, description: Its unit.}
      - {name: meaning, data_type: varchar, description: What it measures.}

  - name: street_feature_indicator_correlations
    description: One row per metric and indicator.
    data_tests:
      - unique_key: {arguments: {columns: [feature, indicator]}}
    columns:
      - {name: feature, data_type: varchar, description: The metric.}
      - {name: indicator, data_type: varchar, description: The indicator.}
      - {name: r, data_type: double, description: Pearson's correlation.}
      - {name: cities, data_type: bigint, description: Fitted cities that have both.}
