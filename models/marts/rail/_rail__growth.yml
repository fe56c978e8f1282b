models:
  - name: rail_distributions
    description: One row per measure and value that occurs.
    data_tests:
      - unique_key: {arguments: {columns: [network, measure, value]}}
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - name: measure
        data_type: varchar
        description: trains_per_station, degree or stops_per_train.
      - {name: value, data_type: bigint, description: The measure's value.}
      - {name: frequency, data_type: bigint, description: "Stations, or trains, with that value."}
      - {name: share, data_type: double, description: Their share of all.}
      - {name: share_at_least, data_type: double, description: The share with that value or more.}

  - name: rail_growth_fits
    description: One row per model of the number of trains per station.
    data_tests:
      - unique_key: {arguments: {columns: [network, model]}}
      - holds:
          arguments:
            conditions:
              - gamma between gamma_low and gamma_high
              - ks_distance between 0 and 1
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - name: model
        data_type: varchar
        description: >-
          A law (exponential, power_law, lognormal, growth) or a simulation of the growth model
          (sequential, with_replacement, without_replacement).
      - name: gamma
        data_type: double
        description: The growth model's preference for busy stations, γ.
      - {name: gamma_low, data_type: double, description: The lower end of its 95% interval.}
      - name: gamma_high
        data_type: double
        description: The upper end; NULL if the data sets none.
      - name: model_stations
        data_type: double
        description: N, which counts stations with no train too.
      - {name: rate, data_type: double, description: The exponential's decay per train.}
      - {name: exponent, data_type: double, description: The power law's exponent.}
      - {name: log_mean, data_type: double, description: The lognormal's mean of ln trains.}
      - {name: log_sd, data_type: double, description: Its standard deviation of ln trains.}
      - {name: log_likelihood, data_type: double, description: Of the data under a law.}
      - {name: aic, data_type: double, description: Akaike's criterion for a law; lower is better.}
      - name: ks_distance
        data_type: double
        description: The largest gap between the cumulative shares of model and data.
      - {name: is_plausible, data_type: boolean, description: Whether that gap passes a 5% test.}
      - {name: is_best, data_type: boolean, description: Whether this law has the lowest AIC.}

  - name: rail_growth_curves
    description: One row per model and number of trains that some station has.
    data_tests:
      - unique_key: {arguments: {columns: [network, model, trains]}}
    columns:
      - {name: network, data_type: varchar, description: The network's name in the study.}
      - name: model
        data_type: varchar
        description: >-
          A law (exponential, power_law, lognormal, growth) or a simulation of the growth model
          (sequential, with_replacement, without_replacement).
      - {name: trains, data_type: bigint, description: Trains at a station.}
      - {name: share, data_type: double, description: The model's share of stations with that many.}
      - {name: share_at_least, data_type: double, description: Its share with that many or more.}
