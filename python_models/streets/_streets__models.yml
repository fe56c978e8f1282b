models:
  - name: int_streets__measures
    description: >-
      One row per city, with all that is measured on its graph. A row whose input_hash is
      unchanged is taken from the last build.
    columns:
      - {name: city_id, description: The city.}
      - {name: input_hash, description: "A hash of its graph, its area and the package's code."}
      - {name: metrics, description: Each metric by name.}
      - {name: bearing_counts, description: "Segments in each of 36 bins, clockwise from north."}
      - name: node_ids
        description: Its nodes in rising order, which the next four lists follow.
      - {name: is_core, description: Whether each node is in the core.}
      - {name: betweenness, description: Each node's betweenness.}
      - {name: closeness, description: Each node's closeness.}
      - {name: eccentricity_m, description: Each node's eccentricity.}
      - {name: edge_betweenness, description: "Each edge's betweenness, by edge_number."}

  - name: int_streets__selection
    description: One row per metric; none if there are too few cities.
    columns:
      - {name: feature, description: The metric.}
      - {name: is_selected, description: Whether projections and clusters use it.}
      - {name: reason, description: "Why not: constant, redundant or not asked for."}
      - {name: dropped_for, description: The kept metric that it is most like.}
      - {name: dendrogram_position, description: Its place in the tree of metrics.}

  - name: int_streets__projections
    description: One row per projection method.
    columns:
      - {name: method, description: pca or isomap.}
      - {name: explained_variance, description: The shares of x and y.}
      - {name: city_ids, description: "The cities with streets, which x and y follow."}
      - {name: x, description: Each city's position on the first axis.}
      - {name: y, description: Each city's position on the second axis.}

  - name: int_streets__sweep
    description: One row per number of clusters tried.
    columns:
      - {name: k, description: The number of clusters.}
      - {name: silhouette, description: The mean over fitted cities.}
      - {name: dunn, description: Dunn's index.}
      - {name: is_separated, description: "Whether it passes `min_dunn` and `max_k_share`."}
      - {name: is_chosen, description: Whether street_clusters uses it.}
      - name: city_ids
        description: The cities with streets, for the chosen k and the best three.
      - {name: clusters, description: Each city's cluster.}
      - {name: silhouettes, description: Each city's silhouette.}
      - {name: borders, description: "Pairs of fitted cities that touch, for the chosen k."}
      - {name: same_cluster_share, description: The share of those pairs in one cluster.}
      - {name: expected_share, description: That share with the clusters shuffled.}
      - {name: p_value, description: The share of shuffles that reach the real share.}

  - name: int_streets__tree
    description: One row per leaf or merge of the Ward tree.
    columns:
      - {name: node, description: "Leaves from 0, then merges by height."}
      - {name: parent, description: The merge that absorbs it.}
      - {name: height, description: Ward's distance.}
      - {name: cities, description: The leaves beneath it.}
      - {name: position, description: Its place across the dendrogram.}
      - {name: city_id, description: A leaf's city.}
