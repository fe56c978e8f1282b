models:
  - name: similar_to
    description: >-
      `similar_to(place, lens := 'all')` gives one row per look-alike, nearest first, with the
      reasons. `place` is an id, or a name in any case.
    columns:
      - {name: rank, description: From 1 for the nearest.}
      - {name: name, description: The look-alike's name.}
      - {name: distance, description: The root mean square gap in z.}
      - name: alike
        description: Up to three measures on which both stand out from the mean together.
      - name: unlike
        description: Up to three measures on which the look-alike differs by 0.5 z or more.
      - {name: shared_lenses, description: How many lenses the distance is taken over.}
      - {name: other_id, description: The look-alike.}
      - {name: place_id, description: The place asked for. A name may match several.}

  - name: compare_places
    description: >-
      `compare_places(place, other_place)` gives one row per measure that both have, widest gap
      first.
    columns:
      - {name: lens, description: The measure's lens.}
      - {name: measure, description: What is measured.}
      - {name: unit, description: "Its unit, if known."}
      - {name: value, description: The first place's value.}
      - {name: other_value, description: The second place's value.}
      - {name: z, description: The first place's z.}
      - {name: other_z, description: The second place's z.}
      - {name: gap, description: The difference between the two z.}
      - {name: place_id, description: The first place.}
      - {name: other_id, description: The second place.}
