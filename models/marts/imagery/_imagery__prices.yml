models:
  - name: image_price_predictions
    description: One row per listing and model, predicted from other blocks.
    data_tests:
      - unique_key: {arguments: {columns: [listing_id, model]}}
    columns:
      - name: listing_id
        data_type: varchar
        description: The listing's number, in order of price.
      - {name: model, data_type: varchar, description: "features, coordinates or nearby_prices."}
      - {name: fold, data_type: integer, description: "The fold that tested it, from 1."}
      - name: actual_log_price
        data_type: double
        description: Log price per area, net of housing type.
      - {name: predicted_log_price, data_type: double, description: The model's prediction of it.}
      - {name: penalty, data_type: double, description: The ridge penalty chosen inside the fold.}
      - {name: price, data_type: double, description: The price as given.}
      - {name: area, data_type: double, description: Its floor area.}
      - {name: housing_type, data_type: varchar, description: The kind of home.}
      - {name: images, data_type: bigint, description: Images that stand for it.}
      - {name: lon, data_type: double, description: Longitude.}
      - {name: lat, data_type: double, description: Latitude.}

  - name: image_price_scores
    description: One row per price model, scored out of fold and blocked in space.
    data_tests:
      - unique_key: {arguments: {columns: [model]}}
    columns:
      - {name: model, data_type: varchar, description: "features, coordinates or nearby_prices."}
      - name: r2
        data_type: double
        description: The share of variance explained; below 0 is worse than the mean.
      - {name: rmse, data_type: double, description: The root mean square error in log price.}
      - {name: listings, data_type: bigint, description: Listings scored.}
