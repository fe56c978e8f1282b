models:
  - name: image_tree
    description: One row per node of the Ward tree of all images' features.
    data_tests:
      - unique_key: {arguments: {columns: [node]}}
    columns:
      - name: node
        data_type: integer
        description: Images come first, from 0 in order of id; then merges, lowest first.
      - {name: parent, data_type: integer, description: The node above; NULL at the root.}
      - name: height
        data_type: double
        description: Ward's distance at the merge; 0 for an image.
      - {name: images, data_type: integer, description: Images below the node.}
      - name: first_leaf
        data_type: integer
        description: Its images are the leaves from this one on, in the dendrogram's order.
      - {name: image_id, data_type: varchar, description: "The image, on a leaf."}
      - name: exemplars
        data_type: "varchar[]"
        description: The images nearest its centre, nearest first.
      - name: cluster
        data_type: integer
        description: The visual type, on the node at its top only.

  - name: image_clusters
    description: One row per image, with its visual type. `visual_types()` gives other cuts.
    data_tests:
      - unique_key: {arguments: {columns: [image_id]}}
    columns:
      - {name: image_id, data_type: varchar, description: The image.}
      - {name: cluster, data_type: integer, description: "Its type, from 1 by falling size."}
      - {name: leaf, data_type: integer, description: "Its place in the dendrogram, from 0."}

  - name: image_types
    description: One row per visual type.
    data_tests:
      - unique_key: {arguments: {columns: [cluster]}}
    columns:
      - {name: cluster, data_type: integer, description: The type.}
      - {name: node, data_type: integer, description: Its top in image_tree.}
      - {name: images, data_type: integer, description: Its images.}
      - {name: share, data_type: double, description: Their share of all.}
      - name: alike_nearby
        data_type: double
        description: The mean share of this type among the other images in its images' blocks.
      - name: spatial_clustering
        data_type: double
        description: "That share rescaled: 0 as by chance, 1 if its blocks hold no other type."
      - {name: cities, data_type: bigint, description: Cities that have it.}
      - name: effective_cities
        data_type: double
        description: >-
          1 if it belongs to one city; the number of cities if it is equally common in all.
      - {name: top_city, data_type: varchar, description: The city where it is most common.}
