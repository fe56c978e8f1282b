models:
  - name: int_places__near_pairs
    description: One row per lens, place and other place that may be among its nearest.
    columns:
      - {name: place_id, description: The place.}
      - {name: other_id, description: The other place.}
      - {name: lens, description: "A lens, or `all`."}
      - {name: distance, description: The root mean square gap in z.}
      - {name: shared_lenses, description: The lenses that the distance is taken over.}

  - name: int_places__agreement
    description: One row per pair of lenses, with a Mantel test of their distances.
    columns:
      - {name: lens_a, description: The lens whose name sorts first.}
      - {name: lens_b, description: The other lens.}
      - {name: places, description: The places compared.}
      - {name: r, description: Pearson's r; NULL under four places.}
      - {name: p_value, description: The share of shuffles that give as high an r.}
