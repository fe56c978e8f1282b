sources:
  - name: rail
    schema: raw
    tables:
      - name: rail_network_settings
        description: One row per network. Which trains it has.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: kind, data_type: varchar, description: "gtfs, timetable or pairs."}
          - {name: train, data_type: varchar, description: "trip or route, for a feed."}
          - {name: service_date, data_type: date, description: The day that the study asks for.}
          - {name: modes, data_type: varchar, description: "rail, all or listed."}
          - {name: route_types, data_type: "integer[]", description: The listed route types.}
      - name: rail_growth_settings
        description: One row per network that has trains.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: simulations, data_type: integer, description: Runs of each variant of the model.}
      - name: rail_spectrum_settings
        description: One row per network.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - name: whole_spectrum_stations
            data_type: integer
            description: The most stations for which every eigenvalue is given.
      - name: rail_community_settings
        description: One row per network.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: radicchi_levels, data_type: "double[]", description: The thresholds η.}
          - {name: spectral_levels, data_type: integer, description: The most levels of splitting.}
          - {name: spectral_threshold, data_type: double, description: Half the limb's width.}
          - name: spectral_min_stations
            data_type: integer
            description: The smallest set to split.
          - {name: spectral_min_modularity, data_type: double, description: The weakest split kept.}
      - name: rail_hub_settings
        description: One row per network.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: hub_participation, data_type: double, description: A hub's least participation.}
          - name: hub_share
            data_type: double
            description: The share of stations that may be hubs.
      - name: rail_amid_settings
        description: One row per network.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: amid_neighbours, data_type: integer, description: Nearest stations looked at.}
          - name: amid_share
            data_type: double
            description: The share of them that surrounds a station.
      - name: rail_gap_settings
        description: One row per network that has trains. A NULL distance follows its extent.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: place_radius_km, data_type: double, description: The reach of a place.}
          - {name: min_distance_km, data_type: double, description: The shortest pair compared.}
          - {name: max_distance_km, data_type: double, description: The longest pair compared.}
          - {name: busiest_share, data_type: double, description: The share of places compared.}
          - name: max_service_share
            data_type: double
            description: Most actual over expected trains.
          - name: min_shortfall
            data_type: double
            description: The fewest trains that must be missing.
          - name: links_per_place
            data_type: integer
            description: The most links kept for a place.
