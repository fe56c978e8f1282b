seeds:
  - name: street_access_rules
    description: >-
      One row per rule on which ways a network holds. Of the rules that a way matches, the one
      with the highest priority decides. A highway that matches none is open.
    config: {column_types: {tag_values: varchar}}
    columns:
      - &networks {name: networks, description: "The networks it applies to, with spaces between."}
      - &tag {name: tag, description: The OpenStreetMap key.}
      - &values {name: tag_values, description: "Whole values that match, with spaces between."}
      - &priority {name: priority, description: The more specific rule has the higher number.}
      - {name: is_open, description: Whether the way belongs to the network.}
      - &reason {name: reason, description: Why the rule exists.}

  - name: street_direction_rules
    description: >-
      One row per rule on a way's direction. The matching rule with the highest priority decides.
      A way that matches none is two-way, as every way is on foot.
    config: {column_types: {tag_values: varchar}}
    columns:
      - *networks
      - *tag
      - *values
      - *priority
      - {name: direction, description: "forward, backward or both, by the order of its nodes."}
      - *reason

  - name: street_metrics
    description: One row per metric. Pruning goes by position, so an earlier metric is preferred.
    columns:
      - {name: position, description: "The order of pruning, from 1."}
      - {name: feature, description: The metric's column in street_features.}
      - {name: is_classic, description: "Whether `features: classic` includes it."}
      - {name: unit, description: Its unit.}
      - {name: meaning, description: What it measures.}

  - name: street_size_classes
    description: One row per class of population or area. A class ends where the next begins.
    config: {column_types: {lower_bound: double}}
    columns:
      - {name: dimension, description: population or area_km2.}
      - {name: size_class, description: The class's name.}
      - {name: lower_bound, description: The least value in the class.}
