models:
  - name: image_predictions
    description: One row per level, split and image, predicted by a head that never saw it.
    data_tests:
      - unique_key: {arguments: {columns: [level, split, image_id]}}
    columns:
      - {name: level, data_type: varchar, description: city or neighbourhood.}
      - {name: split, data_type: varchar, description: "The folds: blocked in space, or random."}
      - {name: image_id, data_type: varchar, description: The image.}
      - {name: fold, data_type: integer, description: "The fold that tested it, from 1."}
      - {name: true_area, data_type: varchar, description: Where the image was taken.}
      - name: predicted_area
        data_type: varchar
        description: The likeliest area; NULL if its own was absent from training.
      - {name: probability, data_type: double, description: The probability of that area.}
      - {name: epitome_rank, data_type: integer, description: Its rank among its area's epitomes.}
      - name: is_headline
        data_type: boolean
        description: Whether confusion and epitomes come from this split.

  - name: image_classifier_scores
    description: One row per level with two areas or more.
    data_tests:
      - unique_key: {arguments: {columns: [level]}}
      - holds:
          arguments:
            conditions:
              - accuracy between 0 and 1
              - scored_images <= images
    columns:
      - {name: level, data_type: varchar, description: city or neighbourhood.}
      - name: accuracy
        data_type: double
        description: The share of scored images placed rightly, with folds blocked in space.
      - name: balanced_accuracy
        data_type: double
        description: The mean of that share over areas.
      - name: majority_rate
        data_type: double
        description: The accuracy of always naming the largest area.
      - name: random_split_accuracy
        data_type: double
        description: Accuracy with random folds, which nearby photos inflate.
      - {name: areas, data_type: bigint, description: Areas.}
      - {name: images, data_type: bigint, description: Images in an area.}
      - name: scored_images
        data_type: bigint
        description: Those whose area was in their blocked training folds.
      - name: confusion_split
        data_type: varchar
        description: blocked, or random if that left most images unscored.
      - name: features
        data_type: varchar
        description: The model, file or kind that the features come from.

  - name: image_training_curves
    description: One row per level, split and epoch, pooled over the folds.
    data_tests:
      - unique_key: {arguments: {columns: [level, split, epoch]}}
    columns:
      - {name: level, data_type: varchar, description: city or neighbourhood.}
      - {name: split, data_type: varchar, description: "The folds: blocked in space, or random."}
      - {name: epoch, data_type: integer, description: "The pass over the features, from 1."}
      - name: training_loss
        data_type: double
        description: Mean cross-entropy on the training folds.
      - name: validation_loss
        data_type: double
        description: Mean cross-entropy on the held-out folds.
      - name: training_error
        data_type: double
        description: The share of wrong answers on the training folds.
      - name: validation_error
        data_type: double
        description: The share of wrong answers on the held-out folds.

  - name: image_epitomes
    description: >-
      One row per area and rank. Its most confident right answers, without near-duplicates.
    data_tests:
      - unique_key: {arguments: {columns: [level, area, rank]}}
    columns:
      - {name: level, data_type: varchar, description: city or neighbourhood.}
      - {name: area, data_type: varchar, description: "The area, as in image_areas."}
      - {name: rank, data_type: integer, description: "From 1, the most confident."}
      - {name: image_id, data_type: varchar, description: The image.}
      - {name: probability, data_type: double, description: The probability that it was given.}
      - {name: split, data_type: varchar, description: "The folds: blocked in space, or random."}

  - name: image_confusion
    description: One row per true and predicted area that occur together.
    data_tests:
      - unique_key: {arguments: {columns: [level, true_area, predicted_area]}}
    columns:
      - {name: level, data_type: varchar, description: city or neighbourhood.}
      - {name: true_area, data_type: varchar, description: Where the image was taken.}
      - {name: predicted_area, data_type: varchar, description: Where the classifier placed it.}
      - {name: images, data_type: bigint, description: How many images.}
      - {name: share, data_type: double, description: Their share of the true area's scored images.}
      - {name: split, data_type: varchar, description: "The folds: blocked in space, or random."}

  - name: image_affinities
    description: One row per pair of areas that are ever confused.
    data_tests:
      - unique_key: {arguments: {columns: [level, area_a, area_b]}}
    columns:
      - {name: level, data_type: varchar, description: city or neighbourhood.}
      - {name: area_a, data_type: varchar, description: The first in order of name.}
      - {name: area_b, data_type: varchar, description: The second.}
      - name: affinity
        data_type: double
        description: The shares of each taken for the other, added up.

  - name: image_area_clusters
    description: One row per level, k and area that is confused with some other.
    data_tests:
      - unique_key: {arguments: {columns: [level, k, area]}}
    columns:
      - {name: level, data_type: varchar, description: city or neighbourhood.}
      - {name: k, data_type: integer, description: The number of spectral clusters.}
      - {name: area, data_type: varchar, description: "The area, as in image_areas."}
      - {name: cluster, data_type: integer, description: "Its cluster, from 1 by falling size."}
      - {name: modularity, data_type: double, description: The modularity of this clustering.}
      - name: is_chosen
        data_type: boolean
        description: Whether this k is the study's, or else has the best modularity.
      - {name: x, data_type: double, description: "Where the node-link chart draws it, across."}
      - {name: y, data_type: double, description: "Where it draws it, upwards."}
