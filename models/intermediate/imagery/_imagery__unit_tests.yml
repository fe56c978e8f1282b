unit_tests:
  - name: namesakes_stay_apart_and_the_smallest_shape_wins
    model: int_imagery__located
    given:
      - input: source('imagery', 'imagery_images')
        rows:
          - {image_id: a, city: Ely, lon: 1, lat: 1}
          - {image_id: b, city: Ely, lon: 3, lat: 3}
          - {image_id: c, city: Ely, lon: 11, lat: 1}
          - {image_id: d, city: Rye, neighbourhood: Centre, lon: 1, lat: 1}
          - {image_id: e, city: Rye}
      - input: ref('stg_imagery__boundaries')
        format: sql
        rows: >-
          select 'neighbourhood' as level, * from (values
          ('1', 'Centre', st_makeenvelope(0, 0, 2, 2)), ('2', 'Moor', st_makeenvelope(0, 0, 4, 4)),
          ('3', 'Moor', st_makeenvelope(10, 0, 12, 2))) as shapes (area_id, name, geom)
    expect:
      rows:
        - {image_id: a, neighbourhood_area: "Centre, Ely"}
        - {image_id: b, neighbourhood_area: Moor (2)}
        - {image_id: c, neighbourhood_area: Moor (3)}
        - {image_id: d, neighbourhood_area: "Centre, Rye"}

  # At 60° N, 0.001° of longitude is 56 m.
  - name: a_listing_takes_its_own_image_or_those_in_reach_across_the_meridian
    model: int_imagery__listings
    given:
      - input: source('imagery', 'imagery_prices')
        rows:
          - {price: 1, area: 1, lon: 179.9995, lat: 60}
          - {price: 2, area: 2, image_id: far}
          - {price: 3, area: 3, lon: 179.99, lat: 60}
          - {price: 4, area: 0, image_id: far}
      - input: source('imagery', 'imagery_price_settings')
        rows: [{distance_m: 100, max_images: 5}]
      - input: source('imagery', 'imagery_fold_settings')
        rows: [{block_m: 1000}]
      - input: ref('int_imagery__images')
        rows:
          - {image_id: near, feature_id: near, lon: 179.999, lat: 60}
          - {image_id: across, feature_id: across, lon: -179.9995, lat: 60}
          - {image_id: far, feature_id: far, lon: 179.9975, lat: 60}
    expect:
      rows:
        - {listing: 1, feature_ids: "[near, across]", log_price: 0, problem: null}
        - {listing: 2, feature_ids: "[far]", log_price: 0, problem: null}
        - {listing: 3, feature_ids: null, log_price: null, problem: no image nearby}
        - {listing: 4, feature_ids: "[far]", log_price: null, problem: no area above zero}

  - name: scores_leave_out_unscored_images
    model: image_classifier_scores
    given:
      - input: ref('image_predictions')
        format: sql
        rows: >-
          select 'city' as level, *, split = 'blocked' as is_headline from (values
          ('blocked', 'a', 'a'), ('blocked', 'a', 'a'), ('blocked', 'a', 'a'),
          ('blocked', 'b', 'a'), ('blocked', 'c', null), ('random', 'a', 'a'))
          as predictions (split, true_area, predicted_area)
      - input: source('imagery', 'imagery_feature_origin')
        rows: [{name: builtin}]
    expect:
      rows:
        - {accuracy: 0.75, balanced_accuracy: 0.5, majority_rate: 0.75, scored_images: 4}

  - name: affinity_adds_both_directions_and_drops_the_diagonal
    model: image_affinities
    given:
      - input: ref('image_confusion')
        rows:
          - {level: city, true_area: a, predicted_area: a, share: 0.75}
          - {level: city, true_area: a, predicted_area: b, share: 0.25}
          - {level: city, true_area: b, predicted_area: a, share: 0.5}
    expect:
      rows: [{area_a: a, area_b: b, affinity: 0.75}]
