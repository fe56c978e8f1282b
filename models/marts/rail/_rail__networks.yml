models:
  - name: rail_networks
    description: One row per network, with its size and small-world figures.
    data_tests:
      - unique_key: {arguments: {columns: [network]}}
      - holds:
          arguments:
            conditions:
              - mean_path between 1 and diameter
              - largest_component_stations <= stations
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: kind, data_type: varchar, description: "Its source: gtfs, timetable or pairs."}
      - {name: train, data_type: varchar, description: "What a train is in a feed: trip or route."}
      - {name: service_date, data_type: date, description: The day of a feed that is counted.}
      - {name: trains, data_type: bigint, description: Trains. NULL in a network of pairs.}
      - {name: stations, data_type: bigint, description: Stations with a train.}
      - {name: station_pairs, data_type: bigint, description: Pairs of stations that share a train.}
      - {name: mean_stops, data_type: double, description: "Stations per train, μ."}
      - {name: components, data_type: integer, description: Parts with no train between them.}
      - name: largest_component_stations
        data_type: bigint
        description: Stations in the largest part.
      - name: mean_path
        data_type: double
        description: The fewest trains between two stations, as a mean over the largest part.
      - name: diameter
        data_type: integer
        description: The most trains that a journey there needs.
      - name: weighted_clustering
        data_type: double
        description: Barrat's coefficient, as a mean over all stations.
      - {name: clustering, data_type: double, description: The same without weights.}
      - name: random_mean_path
        data_type: double
        description: The mean path of a random graph with as many stations and pairs.
      - {name: random_clustering, data_type: double, description: That graph's clustering.}
      - name: gamma
        data_type: double
        description: The growth model's fitted preference for busy stations, γ.
      - name: eigenvector_trains_r
        data_type: double
        description: Pearson's r between the first eigenvector and trains per station.
      - name: place_radius_km
        data_type: double
        description: For missing links, a place's radius.
      - name: min_distance_km
        data_type: double
        description: The shortest pair of places compared.
      - name: max_distance_km
        data_type: double
        description: The longest pair of places compared.
      - {name: compared_pairs, data_type: bigint, description: How many pairs were compared.}

  - name: rail_trains
    description: One row per train, with the stations that it serves.
    data_tests:
      - unique_key: {arguments: {columns: [network, train_id]}}
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - name: train_id
        data_type: varchar
        description: The train's number, trip_id or route_id.
      - name: runs
        data_type: bigint
        description: How many trains it stands for, by frequencies.txt; else 1.
      - name: station_ids
        data_type: "varchar[]"
        description: Its stations, once each, sorted by id.
      - {name: stops, data_type: integer, description: How many they are.}

  - name: rail_stations
    description: One row per station that has a train.
    data_tests:
      - unique_key: {arguments: {columns: [network, station_id]}}
      - holds:
          arguments:
            conditions:
              - strength >= degree
              - weighted_clustering between 0 and 1
              - participation between 0 and 1
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - name: station_id
        data_type: varchar
        description: Its code, or the stop_id of a parent station.
      - {name: name, data_type: varchar, description: "Its name, or else its id."}
      - name: trains
        data_type: bigint
        description: Trains that stop there. NULL in a network of pairs.
      - {name: degree, data_type: integer, description: Stations that it reaches without a change.}
      - name: strength
        data_type: bigint
        description: Direct trains, summed over those stations.
      - name: outside_strength
        data_type: bigint
        description: The part of its strength that goes to other Louvain communities.
      - name: participation
        data_type: double
        description: >-
          0 if all its strength goes to one Louvain community; towards 1 as it spreads over many.
      - {name: is_hub, data_type: boolean, description: Whether it is strong and joins communities.}
      - name: component
        data_type: integer
        description: Its part of the network, from 1 for the largest.
      - name: weighted_clustering
        data_type: double
        description: Barrat's coefficient; 0 below degree 2.
      - name: clustering
        data_type: double
        description: The share of its neighbours' pairs that are linked.
      - name: eigenvector
        data_type: double
        description: Its entry in the first unit eigenvector.
      - {name: lon, data_type: double, description: Longitude.}
      - {name: lat, data_type: double, description: Latitude.}
      - {name: geom, data_type: geometry, description: "Its position, if known."}

  - name: rail_links
    description: One row per pair of stations that share a train.
    data_tests:
      - unique_key: {arguments: {columns: [network, station_a, station_b]}}
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: station_a, data_type: varchar, description: The station whose id sorts first.}
      - {name: station_b, data_type: varchar, description: The other station.}
      - name: trains
        data_type: bigint
        description: Trains that stop at both, in either direction.
      - name: radicchi_strength
        data_type: double
        description: >-
          Their trains, over how much their links to other stations differ. Infinite if those are
          the same.

  - name: rail_segments
    description: >-
      One row per pair of stations that follow each other on some train. It draws the lines.
    data_tests:
      - unique_key: {arguments: {columns: [network, station_a, station_b]}}
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: station_a, data_type: varchar, description: The station whose id sorts first.}
      - {name: station_b, data_type: varchar, description: The other station.}
      - {name: distance_km, data_type: double, description: The great-circle distance.}
      - name: passes_station
        data_type: boolean
        description: Whether a stop of other trains lies on the way, as when an express skips it.
      - name: geom
        data_type: geometry
        description: A straight line, if both positions are known.

  - name: rail_missing_links
    description: >-
      One row per pair of busy places with far fewer direct trains than their size and distance
      predict. A place is a station with the quieter ones around it.
    data_tests:
      - unique_key: {arguments: {columns: [network, station_a, station_b]}}
      - holds:
          arguments:
            conditions:
              - trains <= expected_trains
              - expected_trains <= least(trains_a, trains_b)
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: rank, data_type: integer, description: From 1 for the largest shortfall.}
      - {name: station_a, data_type: varchar, description: The busiest station of one place.}
      - {name: station_b, data_type: varchar, description: The busiest station of the other.}
      - {name: name_a, data_type: varchar, description: The first station's name.}
      - {name: name_b, data_type: varchar, description: The second station's name.}
      - name: distance_km
        data_type: double
        description: In a straight line, which ignores terrain.
      - {name: trains_a, data_type: bigint, description: Trains that serve the first place.}
      - {name: trains_b, data_type: bigint, description: Trains that serve the second place.}
      - {name: trains, data_type: bigint, description: Trains that serve both.}
      - {name: expected_trains, data_type: double, description: What size and distance predict.}
      - {name: geom, data_type: geometry, description: A straight line between the two.}
