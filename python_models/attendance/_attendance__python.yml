models:
  - name: int_attendance__tree
    description: One row per merge of the UPGMA tree, as in scipy's linkage matrix.
    columns:
      - {name: step, description: "The order of merging, from 0."}
      - name: left_node
        description: A signature's number less one, or the count of signatures plus a step.
      - {name: right_node, description: "The other side, numbered alike."}
      - {name: height, description: One less the mean correlation between the two sides.}
      - {name: signatures, description: How many the merge holds.}

  - name: int_attendance__cuts
    description: One row per threshold of the study and of the sweep.
    columns:
      - {name: min_correlation, description: The threshold.}
      - {name: class_ids, description: "Each signature's class, in the order of their numbers."}
