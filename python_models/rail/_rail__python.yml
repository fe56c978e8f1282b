models:
  - name: int_rail__structure
    description: One row per network. Lists run by station number or by link.
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: mean_path, description: Mean trains per journey in the largest component.}
      - {name: diameter, description: The most trains that a journey there needs.}
      - {name: random_mean_path, description: The mean path of a random graph of this size.}
      - {name: component, description: "By station, its component, from 1 for the largest."}
      - {name: weighted_clustering, description: "By station, Barrat's coefficient."}
      - {name: clustering, description: "By station, the unweighted coefficient."}
      - {name: station_a, description: "By link, the lower station number."}
      - {name: station_b, description: "By link, the higher station number."}
      - {name: trains, description: "By link, its weight."}
      - {name: radicchi_strength, description: "By link, its strength."}

  - name: int_rail__spectra
    description: One row per network that has a link.
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: rank, description: "By eigenvalue, its place from the top."}
      - {name: eigenvalue, description: "Eigenvalues of the weighted adjacency matrix, falling."}
      - {name: eigenvector, description: "By station number, the first unit eigenvector."}

  - name: int_rail__partitions
    description: One row per network, method and level. Lists run by station number.
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: method, description: "radicchi, spectral or louvain."}
      - {name: level, description: "The threshold η, or the depth from 1."}
      - {name: modularity, description: On train counts.}
      - {name: community, description: From 1 for the largest.}
      - {name: is_neutral, description: Whether the station was left in a neutral limb.}

  - name: int_rail__fits
    description: One row per network and model of trains per station.
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: model, description: "A law, or a variant of the simulation."}
      - {name: ks_distance, description: The Kolmogorov-Smirnov distance from the data.}
      - {name: log_likelihood, description: Of the data under a law.}
      - {name: trains, description: Each number of trains that some station has.}
      - {name: share, description: "By that number, the model's share of stations with it."}
      - {name: share_at_least, description: "By that number, the model's share with it or more."}
      - {name: parameters, description: "The fitted values, by name."}

  - name: int_rail__neighbours
    description: One row per network with enough placed stations. Lists run by pair.
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: station_no, description: A station.}
      - {name: neighbour_no, description: One of its nearest stations.}

  - name: int_rail__gaps
    description: >-
      One row per network in which missing links could be sought. Lists run by link, worst first.
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: place_radius_km, description: The radius used.}
      - {name: min_distance_km, description: The shortest distance used.}
      - {name: max_distance_km, description: The longest distance used.}
      - {name: compared_pairs, description: Pairs of places in the fit.}
      - {name: station_a, description: The number of one place's busiest station.}
      - {name: station_b, description: The same for the other place.}
      - {name: distance_km, description: Between the two.}
      - {name: trains_a, description: Trains at the first place.}
      - {name: trains_b, description: Trains at the second place.}
      - {name: trains, description: Trains that serve both.}
      - {name: expected_trains, description: What the fit predicts.}
