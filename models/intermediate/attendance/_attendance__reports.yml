# These two have contracts, so that they can be made empty when the lens is absent.
models:
  - name: int_attendance__quality
    description: One row per problem that the attendance models repaired or set aside.
    config: {contract: {enforced: true}}
    columns:
      - {name: source, data_type: varchar, description: The input or step concerned.}
      - {name: problem, data_type: varchar, description: "What was found, and what was done."}
      - {name: rows, data_type: bigint, quote: true, description: How many rows it concerns.}
      - {name: example, data_type: varchar, description: One of them.}

  - name: int_attendance__findings
    description: One row per headline result of the attendance lens.
    config: {contract: {enforced: true}}
    columns:
      - {name: position, data_type: integer, description: Reading order within the lens.}
      - {name: finding, data_type: varchar, description: A plain sentence; NULL is left out.}
