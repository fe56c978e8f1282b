sources:
  - name: imagery
    schema: raw
    tables:
      - name: imagery_images
        description: One row per row of the images table, or per photo in a folder.
        columns:
          - {name: position, data_type: bigint, description: "The row's number, from 1."}
          - {name: image_id, data_type: varchar, description: The image.}
          - {name: city, data_type: varchar, description: "Its city, if known."}
          - {name: neighbourhood, data_type: varchar, description: "Its neighbourhood, if known."}
          - {name: file, data_type: varchar, description: "Its photo, as the study names it."}
          - {name: lon, data_type: double, description: Longitude.}
          - {name: lat, data_type: double, description: Latitude.}
      - name: imagery_photos
        description: One row per photo that could be read, with what its pixels tell.
        columns:
          - {name: image_id, data_type: varchar, description: The image.}
          - name: sky
            data_type: double
            description: The share of blue or pale pixels open to the top.
          - {name: greenery, data_type: double, description: The share of green pixels.}
          - name: hue
            data_type: double
            description: The mean hue in degrees; NULL without colour.
          - {name: saturation, data_type: double, description: "The mean saturation, 0 to 1."}
          - {name: brightness, data_type: double, description: "The mean brightness, 0 to 1."}
          - {name: entropy, data_type: double, description: "The entropy of grey levels, in bits."}
          - {name: edge_density, data_type: double, description: The share of pixels on an edge.}
          - {name: features, data_type: "float[]", description: Colour and gradient histograms.}
          - {name: thumbnail, data_type: blob, description: A small JPEG.}
      - name: imagery_features
        description: One row per image with usable features, unless attributes serve as features.
        columns:
          - {name: image_id, data_type: varchar, description: The image.}
          - name: features
            data_type: "float[]"
            description: Finite numbers, as many in every row.
      - name: imagery_feature_origin
        description: One row, which says where the features come from.
        columns:
          - name: kind
            data_type: varchar
            description: builtin, pretrained, supplied, attributes or none.
          - {name: name, data_type: varchar, description: "The model or file, or else the kind."}
      - name: imagery_attributes
        description: One row per row of the attributes table.
        columns:
          - {name: image_id, data_type: varchar, description: The image.}
          - {name: attributes, data_type: "varchar[]", description: The headers.}
          - {name: values, data_type: "double[]", description: The number under each.}
      - name: imagery_cities
        description: One row per city polygon.
        columns:
          - {name: area_id, data_type: varchar, description: The boundary's id.}
          - {name: name, data_type: varchar, description: Its name.}
          - {name: geom, data_type: geometry, description: Its shape.}
      - name: imagery_neighbourhoods
        description: One row per neighbourhood polygon.
        columns:
          - {name: area_id, data_type: varchar, description: The boundary's id.}
          - {name: name, data_type: varchar, description: Its name.}
          - {name: geom, data_type: geometry, description: Its shape.}
      - name: imagery_prices
        description: One row per listing.
        columns:
          - {name: price, data_type: double, description: The price as given.}
          - {name: area, data_type: double, description: Its floor area.}
          - {name: housing_type, data_type: varchar, description: The kind of home.}
          - {name: image_id, data_type: varchar, description: The image that shows it.}
          - {name: lon, data_type: double, description: Longitude.}
          - {name: lat, data_type: double, description: Latitude.}
      - name: imagery_fold_settings
        description: One row, from `imagery.folds`.
        columns:
          - {name: count, data_type: integer, description: How many folds.}
          - {name: block_m, data_type: double, description: The side of a block.}
          - name: buffer_m
            data_type: double
            description: The gap between training and test rows.
          - {name: seed, data_type: integer, description: The seed of the random split.}
      - name: imagery_classifier_settings
        description: One row, from `imagery.classifiers`.
        columns:
          - {name: epochs, data_type: integer, description: The most passes over the features.}
          - {name: penalty, data_type: double, description: "The L2 penalty, per feature."}
      - name: imagery_epitome_settings
        description: One row, from `imagery.epitomes`.
        columns:
          - {name: count, data_type: integer, description: Epitomes per area.}
          - {name: apart_m, data_type: double, description: The least distance between two.}
          - name: min_difference
            data_type: double
            description: The least difference in features, as a share of the area's usual one.
      - name: imagery_affinity_settings
        description: One row, from `imagery.affinity`, on the clusters of areas.
        columns:
          - {name: k, data_type: integer, description: How many; NULL to choose.}
          - {name: max_k, data_type: integer, description: The most that are tried.}
      - name: imagery_type_settings
        description: One row, from `imagery.types`, on the visual types.
        columns:
          - {name: k, data_type: integer, description: How many; NULL to choose.}
          - {name: max_k, data_type: integer, description: The most that are tried.}
          - name: max_share
            data_type: double
            description: The largest share of images that one type should hold.
          - {name: exemplars, data_type: integer, description: Images kept for each node.}
      - name: imagery_price_settings
        description: One row, from `imagery.price_model`.
        columns:
          - {name: distance_m, data_type: double, description: How far a listing's images may lie.}
          - {name: max_images, data_type: integer, description: The most images for one listing.}
          - name: nearest_listings
            data_type: integer
            description: Listings that the nearby baseline averages.
