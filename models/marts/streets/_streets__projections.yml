models:
  - name: street_projections
    description: One row per city and method. A city without streets has no position.
    data_tests:
      - unique_key: {arguments: {columns: [city_id, method]}}
    columns:
      - {name: city_id, data_type: varchar, description: The city.}
      - {name: method, data_type: varchar, description: pca or isomap.}
      - {name: x, data_type: double, description: "The first axis, which grows with node_count."}
      - {name: y, data_type: double, description: The second axis.}
      - {name: is_outlier, data_type: boolean, description: Whether it was placed after the fit.}

  - name: street_projection_loadings
    description: One row per method, axis and selected metric.
    data_tests:
      - unique_key: {arguments: {columns: [method, axis, feature]}}
    columns:
      - {name: method, data_type: varchar, description: pca or isomap.}
      - {name: axis, data_type: varchar, description: x or y.}
      - {name: feature, data_type: varchar, description: The metric.}
      - {name: loading, data_type: double, description: The metric's correlation with the axis.}
      - name: explained_variance
        data_type: double
        description: The axis's share of the variance.

  - name: street_indicator_correlations
    description: One row per projection method and indicator.
    data_tests:
      - unique_key: {arguments: {columns: [method, indicator]}}
    columns:
      - {name: method, data_type: varchar, description: pca or isomap.}
      - {name: indicator, data_type: varchar, description: The indicator.}
      - {name: r, data_type: double, description: Pearson's correlation of the indicator with x.}
      - {name: cities, data_type: bigint, description: Fitted cities that have the indicator.}
