models:
  - name: int_imagery__located
    description: One row per image with an id and a position, placed in its areas.
    columns:
      - {name: image_id, description: The image.}
      - {name: file, description: "Its photo, as the study names it."}
      - {name: lon, description: Longitude.}
      - {name: lat, description: Latitude.}
      - {name: city, description: "Its city, if known."}
      - {name: neighbourhood, description: "Its neighbourhood, if known."}
      - {name: city_id, description: The polygon that gave the city.}
      - {name: neighbourhood_id, description: The polygon that gave the neighbourhood.}
      - name: neighbourhood_area
        description: >-
          The neighbourhood as other marts name it: with its id or city where names repeat.

  - name: int_imagery__attributes
    description: One row per located image and attribute that has a value.
    columns:
      - {name: image_id, description: The image.}
      - name: supplied_id
        description: Its id in the attributes table; NULL for what the pixels gave.
      - {name: attribute, description: The attribute.}
      - {name: value, description: Its value.}

  - name: int_imagery__attribute_features
    description: One row per image, when its attributes serve as its features.
    columns:
      - {name: image_id, description: The image.}
      - {name: features, description: "The attributes, in order of name."}
      - {name: filled, description: "How many were missing, and took the median."}

  - name: int_imagery__images
    description: One row per image that is analysed.
    columns:
      - {name: image_id, description: The image.}
      - {name: file, description: "Its photo, as the study names it."}
      - {name: lon, description: Longitude.}
      - {name: lat, description: Latitude.}
      - {name: city, description: "Its city, if known."}
      - {name: neighbourhood, description: "Its neighbourhood, if known."}
      - {name: city_id, description: The polygon that gave the city.}
      - {name: neighbourhood_id, description: The polygon that gave the neighbourhood.}
      - name: neighbourhood_area
        description: >-
          The neighbourhood as other marts name it: with its id or city where names repeat.
      - {name: feature_id, description: Its id among the features; NULL in a study with none.}

  - name: int_imagery__blocks
    description: One row per image, with the square of the grid that it lies in.
    columns:
      - {name: image_id, description: The image.}
      - {name: block, description: The square's number.}

  - name: int_imagery__listings
    description: One row per listing, with the images that stand for it.
    columns:
      - {name: listing, description: "Its number, in order of content."}
      - {name: price, description: The price as given.}
      - {name: area, description: Its floor area.}
      - {name: housing_type, description: The kind of home.}
      - {name: image_id, description: The image that it names.}
      - {name: lon, description: "Its longitude, or its image's."}
      - {name: lat, description: "Its latitude, or its image's."}
      - {name: feature_ids, description: "Its own image, or else those nearby, nearest first."}
      - {name: problem, description: Why it is set aside; NULL if it is used.}
      - name: log_price
        description: The logarithm of its price per area, or of its price where no areas are given.
      - {name: block, description: The square of the grid that it lies in.}
