models:
  - name: visual_types
    description: >-
      `visual_types(k := 8)` or `visual_types(height := 2.5)` cuts the tree of images, and gives one
      row per image.
    columns:
      - {name: image_id, description: The image.}
      - {name: cluster, description: "Its type, from 1 by falling size."}
      - {name: node, description: The type's top in image_tree.}
