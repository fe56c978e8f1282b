models:
  - name: int_rail__feed_trips
    description: One row per trip of the chosen modes, whatever its days.
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: trip_id, description: The trip.}
      - {name: route_id, description: Its route.}
      - {name: service_id, description: Its set of days.}
      - {name: runs, description: "How often it runs in a day, by frequencies.txt; else 1."}

  - name: int_rail__services
    description: One row per service that runs on the study's date, or else on the busiest day.
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: service_id, description: The service.}
      - {name: service_date, description: The day. NULL where routes are taken whatever their days.}

  - name: int_rail__trips
    description: One row per trip that counts, from a feed or a timetable.
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: trip_id, description: The trip.}
      - {name: train_id, description: "The train that it is, or is part of."}
      - {name: runs, description: How many trains it stands for.}
      - {name: is_ordered, description: Whether every call has a sequence number.}
      - {name: station_ids, description: "Its stations, in order of calling."}

  - name: int_rail__pattern_stops
    description: >-
      The train-station network, with one row per stopping pattern and station. A pattern is a set
      of stations, and stands for all trains that serve exactly those.
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: station_id, description: The station.}
      - {name: pattern_no, description: "The pattern's number in the network, from 0."}
      - {name: trains, description: Trains with this pattern.}
      - name: station_no
        description: The station's number in the network, from 0 in order of id.

  - name: int_rail__links
    description: The weighted projection, with one row per pair of stations that share a train.
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: station_a, description: The lower station number.}
      - {name: station_b, description: The higher station number.}
      - {name: trains, description: Trains that stop at both.}

  - name: int_rail__stations
    description: One row per station that has a train.
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - {name: station_no, description: "Its number in the network, from 0 in order of id."}
      - {name: station_id, description: The station.}
      - name: name
        description: Its name from `stations`, else from the trains' source, else its id.
      - {name: trains, description: Trains that stop there. NULL in a network of pairs.}
      - {name: lon, description: Longitude.}
      - {name: lat, description: Latitude.}
