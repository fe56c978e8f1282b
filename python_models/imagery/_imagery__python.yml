models:
  - name: int_imagery__classifiers
    description: One row per level and split. Lists run over images, and curves over epochs.
    columns:
      - {name: level, description: city or neighbourhood.}
      - {name: split, description: "The folds: blocked in space, or random."}
      - {name: image_ids, description: The images.}
      - {name: true_areas, description: Where each was taken.}
      - {name: folds, description: The fold that tested each.}
      - {name: predicted_areas, description: The likeliest area of each; NULL if unscored.}
      - {name: probabilities, description: The probability of that area.}
      - {name: epitome_ranks, description: "The rank of each among its area's epitomes, or 0."}
      - {name: training_loss, description: Mean cross-entropy on the training folds.}
      - {name: validation_loss, description: Mean cross-entropy on the held-out folds.}
      - {name: training_error, description: The share of wrong answers on the training folds.}
      - {name: validation_error, description: The share of wrong answers on the held-out folds.}

  - name: int_imagery__area_graphs
    description: One row per level and number of clusters. Lists run over areas.
    columns:
      - {name: level, description: city or neighbourhood.}
      - {name: k, description: The number of clusters.}
      - {name: modularity, description: The modularity of this clustering.}
      - name: is_chosen
        description: Whether this k is the study's, or else has the best modularity.
      - {name: areas, description: The areas that are confused with some other.}
      - {name: clusters, description: The cluster of each.}
      - {name: xs, description: "Where each is drawn, across."}
      - {name: ys, description: "Where each is drawn, upwards."}

  - name: int_imagery__tree
    description: One row per node of the Ward tree.
    columns:
      - name: node
        description: Images come first, from 0 in order of id; then merges, lowest first.
      - {name: parent, description: The node above; NULL at the root.}
      - {name: height, description: Ward's distance at the merge; 0 for an image.}
      - {name: images, description: Images below the node.}
      - name: first_leaf
        description: Its images are the leaves from this one on, in the dendrogram's order.
      - {name: exemplars, description: "The images nearest its centre, nearest first."}
      - {name: cluster, description: "The visual type, on the node at its top only."}

  - name: int_imagery__price_models
    description: One row per listing that is scored.
    columns:
      - {name: listing, description: The listing's number.}
      - {name: fold, description: The fold that tested it.}
      - {name: actual, description: "Its log price, net of housing type."}
      - {name: features, description: The prediction from its images.}
      - {name: coordinates, description: The prediction from its position.}
      - {name: nearby_prices, description: The mean of the nearest training listings.}
      - {name: features_penalty, description: The ridge penalty chosen for the features.}
      - {name: coordinates_penalty, description: The ridge penalty chosen for the coordinates.}
