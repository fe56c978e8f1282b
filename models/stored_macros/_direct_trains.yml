models:
  - name: direct_trains
    description: >-
      `direct_trains(network, station)` gives one row per station that is reached without a
      change, most trains first. `station` is an id, or a name in any case.
    columns:
      - {name: from_station_id, description: The station asked for. A name may match several.}
      - {name: station_id, description: The station reached.}
      - {name: name, description: Its name.}
      - {name: trains, description: "Trains that stop at both, in either direction."}
      - {name: lon, description: Its longitude.}
      - {name: lat, description: Its latitude.}
