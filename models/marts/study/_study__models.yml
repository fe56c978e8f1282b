models:
  - name: study
    description: One row, which says what the warehouse holds.
    data_tests:
      - unique_key: {arguments: {columns: [name]}}
    columns:
      - {name: name, data_type: varchar, description: The study's title.}
      - {name: is_synthetic, data_type: boolean, description: Whether the data is generated.}
      - {name: lenses, data_type: "varchar[]", description: The lenses that the study has.}

  - name: findings
    description: One row per headline result, as a plain sentence computed from the other marts.
    data_tests:
      - unique_key: {arguments: {columns: [position]}}
    columns:
      - {name: position, data_type: integer, description: "Reading order, from 1."}
      - {name: lens, data_type: varchar, description: The lens that it comes from.}
      - {name: finding, data_type: varchar, description: The sentence.}

  - name: data_quality
    description: One row per source and problem. Everything that was repaired, merged or set aside.
    data_tests:
      - unique_key: {arguments: {columns: [lens, source, problem]}}
    columns:
      - {name: lens, data_type: varchar, description: The lens that met the problem.}
      - {name: source, data_type: varchar, description: "The file, column or step concerned."}
      - {name: problem, data_type: varchar, description: "What was found, and what was done."}
      - {name: rows, data_type: bigint, description: How many rows or objects it concerns.}
      - {name: example, data_type: varchar, description: "One of them, where that helps."}
