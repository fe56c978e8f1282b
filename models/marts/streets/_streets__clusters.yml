models:
  - name: street_cluster_scores
    description: One row per number of clusters that KMeans tried.
    data_tests:
      - unique_key: {arguments: {columns: [k]}}
    columns:
      - {name: k, data_type: integer, description: The number of clusters.}
      - {name: silhouette, data_type: double, description: The mean over the fitted cities.}
      - name: dunn
        data_type: double
        description: >-
          The least distance between clusters over the largest diameter. NULL if no cluster has
          any extent.
      - name: is_separated
        data_type: boolean
        description: Whether it passes `min_dunn` and `max_k_share`.
      - {name: is_chosen, data_type: boolean, description: Whether street_clusters uses this k.}

  - name: street_cluster_candidates
    description: One row per city with streets, for the chosen k and the three best by silhouette.
    data_tests:
      - unique_key: {arguments: {columns: [k, city_id]}}
    columns:
      - {name: k, data_type: integer, description: The number of clusters.}
      - {name: city_id, data_type: varchar, description: The city.}
      - {name: cluster, data_type: integer, description: "The cluster, from 1 by falling size."}
      - {name: silhouette, data_type: double, description: From −1 to 1. NULL for an outlier.}

  - name: street_clusters
    description: >-
      One row per city. An outlier joins the nearest centre; a city without streets has no
      cluster.
    data_tests:
      - unique_key: {arguments: {columns: [city_id]}}
      - holds:
          arguments:
            conditions:
              - is_outlier or cluster is not null
              - is_outlier = (silhouette is null)
    columns:
      - {name: city_id, data_type: varchar, description: The city.}
      - {name: cluster, data_type: integer, description: "The cluster, from 1 by falling size."}
      - {name: silhouette, data_type: double, description: From −1 to 1. NULL for an outlier.}
      - {name: is_outlier, data_type: boolean, description: Whether it was left out of fitting.}
      - name: outlier_reason
        data_type: varchar
        description: no streets, small core, or far larger than the rest.

  - name: street_cluster_summaries
    description: One row per cluster, over its fitted cities.
    data_tests:
      - unique_key: {arguments: {columns: [cluster]}}
    columns:
      - {name: cluster, data_type: integer, description: "The cluster, from 1 by falling size."}
      - {name: cities, data_type: bigint, description: Its fitted cities.}
      - {name: population, data_type: bigint, description: "Their residents, where known."}
      - name: population_share
        data_type: double
        description: Its share of all clusters' residents.
      - {name: silhouette, data_type: double, description: The mean of its cities.}
      - {name: typical_city, data_type: varchar, description: The city with the best silhouette.}

  - name: street_cluster_profiles
    description: One row per cluster and metric that varies.
    data_tests:
      - unique_key: {arguments: {columns: [cluster, feature]}}
    columns:
      - {name: cluster, data_type: integer, description: "The cluster, from 1 by falling size."}
      - {name: feature, data_type: varchar, description: The metric.}
      - {name: mean_value, data_type: double, description: The mean over its fitted cities.}
      - name: mean_z
        data_type: double
        description: That mean in standard deviations from the mean of all fitted cities.

  - name: street_cluster_mix
    description: One row per cluster and class of population or area that it holds.
    data_tests:
      - unique_key: {arguments: {columns: [cluster, dimension, lower_bound]}}
    columns:
      - {name: cluster, data_type: integer, description: "The cluster, from 1 by falling size."}
      - {name: dimension, data_type: varchar, description: population or area_km2.}
      - {name: lower_bound, data_type: double, description: The least value in the class.}
      - {name: size_class, data_type: varchar, description: The class's name.}
      - {name: cities, data_type: bigint, description: The cluster's fitted cities in the class.}
      - {name: share, data_type: double, description: Their share of those with a known size.}

  - name: street_neighbour_test
    description: One row, on whether bordering cities share a cluster more often than chance.
    data_tests:
      - unique_key: {arguments: {columns: [k]}}
    columns:
      - {name: k, data_type: integer, description: The chosen number of clusters.}
      - {name: borders, data_type: integer, description: Pairs of fitted cities that touch.}
      - name: same_cluster_share
        data_type: double
        description: The share of them in one cluster.
      - {name: expected_share, data_type: double, description: Its mean with the clusters shuffled.}
      - name: p_value
        data_type: double
        description: The share of shuffles that reach the real share.

  - name: street_tree
    description: One row per leaf or merge of the Ward tree of the fitted cities.
    data_tests:
      - unique_key: {arguments: {columns: [node]}}
    columns:
      - name: node
        data_type: integer
        description: Leaves from 0, then merges by rising height.
      - name: parent
        data_type: integer
        description: The merge that absorbs it. NULL for the root.
      - {name: height, data_type: double, description: Ward's distance. 0 for a leaf.}
      - {name: cities, data_type: integer, description: The leaves beneath it.}
      - {name: position, data_type: double, description: "Its place across the dendrogram, from 1."}
      - {name: city_id, data_type: varchar, description: A leaf's city.}
