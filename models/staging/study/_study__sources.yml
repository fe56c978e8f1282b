sources:
  - name: study
    schema: raw
    description: What the loader knows about the study as a whole.
    tables:
      - name: study
        description: One row.
        columns:
          - {name: name, data_type: varchar, description: The study's title.}
          - {name: is_synthetic, data_type: boolean, description: Whether the data is generated.}
          - {name: lenses, data_type: "varchar[]", description: The lenses that the study has.}
      - name: load_notes
        description: One row per thing that the loader repaired or set aside.
        columns:
          - {name: step, data_type: varchar, description: The first raw table of the loading step.}
          - {name: lens, data_type: varchar, description: The lens that the step belongs to.}
          - {name: source, data_type: varchar, description: The file or column concerned.}
          - {name: problem, data_type: varchar, description: "What was found, and what was done."}
          - {name: rows, data_type: bigint, description: How many rows it concerns.}
          - {name: example, data_type: varchar, description: One of them.}
