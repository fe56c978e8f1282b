models:
  - name: int_streets__fitting
    description: One row per city, which says whether it is fitted on.
    columns:
      - {name: city_id, description: The city.}
      - {name: outlier_reason, description: "Why it is left out of fitting, if it is."}
      - {name: is_fitted, description: Whether it is fitted on.}
      - {name: metrics, description: Each metric by name.}

  - name: int_streets__fitted_values
    description: One row per fitted city and metric; none if under three cities are fitted.
    config: {materialized: ephemeral}
    columns:
      - {name: city_id, description: The city.}
      - {name: feature, description: The metric.}
      - {name: value, description: NULL where it is undefined.}
