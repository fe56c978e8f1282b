sources:
  - name: rail
    schema: raw
    tables:
      - name: rail_gtfs_stops
        description: One row per stop of a feed.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: stop_id, data_type: varchar, description: The stop.}
          - {name: name, data_type: varchar, description: Its name.}
          - name: parent_id
            data_type: varchar
            description: The station or platform that it is part of.
          - {name: lon, data_type: double, description: Longitude.}
          - {name: lat, data_type: double, description: Latitude.}
      - name: rail_gtfs_routes
        description: One row per route of a feed.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: route_id, data_type: varchar, description: The route.}
          - {name: route_type, data_type: integer, description: Its basic or extended GTFS type.}
      - name: rail_gtfs_trips
        description: One row per trip of a feed.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: trip_id, data_type: varchar, description: The trip.}
          - {name: route_id, data_type: varchar, description: Its route.}
          - {name: service_id, data_type: varchar, description: Its set of days.}
      - name: rail_gtfs_stop_times
        description: One row per call of a trip at a stop.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: trip_id, data_type: varchar, description: The trip.}
          - {name: stop_id, data_type: varchar, description: The stop.}
          - {name: sequence, data_type: double, description: Rises along the trip.}
          - {name: is_passing, data_type: boolean, description: Whether nobody may board or alight.}
      - name: rail_gtfs_calendar
        description: One row per weekly service.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: service_id, data_type: varchar, description: The service.}
          - name: weekdays
            data_type: "boolean[]"
            description: Whether it runs, from Monday on.
          - {name: start_date, data_type: date, description: Its first day.}
          - {name: end_date, data_type: date, description: Its last day.}
      - name: rail_gtfs_calendar_dates
        description: One row per day added to or removed from a service.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: service_id, data_type: varchar, description: The service.}
          - {name: service_date, data_type: date, description: The day.}
          - {name: is_added, data_type: boolean, description: False if the day is removed.}
      - name: rail_gtfs_frequencies
        description: One row per period in which a trip repeats.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: trip_id, data_type: varchar, description: The trip that is repeated.}
          - name: start_s
            data_type: bigint
            description: Seconds into the service day at which it starts.
          - name: end_s
            data_type: bigint
            description: Seconds into the service day at which it ends.
          - {name: headway_s, data_type: integer, description: Seconds between departures.}
          - {name: runs, data_type: bigint, description: Departures in the period.}
      - name: rail_calls
        description: One row per stop of a train in a plain timetable.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: train_id, data_type: varchar, description: The train.}
          - {name: station_id, data_type: varchar, description: The station.}
          - {name: name, data_type: varchar, description: The station's name.}
          - {name: sequence, data_type: double, description: Rises along the train's run.}
      - name: rail_pairs
        description: One row per station pair of a network that is given as pairs.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: station_a, data_type: varchar, description: The station whose id sorts first.}
          - {name: station_b, data_type: varchar, description: The other station.}
          - {name: trains, data_type: bigint, description: Trains that stop at both.}
      - name: rail_listed
        description: One row per station in a network's `stations` source.
        columns:
          - {name: network, data_type: varchar, description: The network's name in the study.}
          - {name: station_id, data_type: varchar, description: The station.}
          - {name: name, data_type: varchar, description: Its name.}
          - {name: lon, data_type: double, description: Longitude.}
          - {name: lat, data_type: double, description: Latitude.}
