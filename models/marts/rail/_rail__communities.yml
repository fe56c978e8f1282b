models:
  - name: rail_communities
    description: One row per station, method and level.
    data_tests:
      - unique_key: {arguments: {columns: [network, method, level, station_id]}}
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: method, data_type: varchar, description: "radicchi, spectral or louvain."}
      - name: level
        data_type: double
        description: The threshold η for radicchi; else the depth, from 1 for the coarsest.
      - {name: station_id, data_type: varchar, description: The station.}
      - {name: community, data_type: integer, description: "Its community, from 1 for the largest."}
      - name: is_neutral
        data_type: boolean
        description: Whether the spectral method left it in a neutral limb.
      - name: amid_community
        data_type: integer
        description: Another community that surrounds it on the map, if one does.

  - name: rail_community_profiles
    description: One row per community of each method and level.
    data_tests:
      - unique_key: {arguments: {columns: [network, method, level, community]}}
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: method, data_type: varchar, description: "radicchi, spectral or louvain."}
      - name: level
        data_type: double
        description: The threshold η for radicchi; else the depth, from 1 for the coarsest.
      - {name: community, data_type: integer, description: From 1 for the largest.}
      - {name: stations, data_type: bigint, description: How many stations it has.}
      - {name: main_station, data_type: varchar, description: The name of its busiest station.}
      - name: is_neutral
        data_type: boolean
        description: Whether it is what remained of a neutral limb.
      - name: radius_km
        data_type: double
        description: The standard distance of its stations from their centre.
      - name: random_radius_km
        data_type: double
        description: The same for stations drawn at random.
      - name: compactness
        data_type: double
        description: "1 − radius / random radius: 0 is chance, and 1 is a single spot."

  - name: rail_partitions
    description: One row per method and level, for comparing them.
    data_tests:
      - unique_key: {arguments: {columns: [network, method, level]}}
      - holds:
          arguments:
            conditions:
              - modularity between -0.5 and 1
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: method, data_type: varchar, description: "radicchi, spectral or louvain."}
      - name: level
        data_type: double
        description: The threshold η for radicchi; else the depth, from 1 for the coarsest.
      - {name: communities, data_type: bigint, description: "How many, lone stations included."}
      - {name: lone_stations, data_type: bigint, description: Communities of one station.}
      - {name: largest_share, data_type: double, description: The share of stations in the largest.}
      - name: compactness
        data_type: double
        description: Its communities' mean, weighted by stations.
      - name: modularity
        data_type: double
        description: Newman's Q, on train counts for every method.
      - name: is_default
        data_type: boolean
        description: Whether this is the method's level of highest modularity.

  - name: rail_spectrum
    description: >-
      One row per eigenvalue of the weighted adjacency matrix. A large network has only the 20 at
      each end.
    data_tests:
      - unique_key: {arguments: {columns: [network, rank]}}
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: rank, data_type: integer, description: From 1 for the largest.}
      - {name: eigenvalue, data_type: double, description: In trains.}
