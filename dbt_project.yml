name: cityprint
profile: cityprint
require-dbt-version: [">=1.11.0", "<1.12.0"]

model-paths: [models, python_models]
test-paths: [tests/dbt]
clean-targets: [target, logs]

flags:
  send_anonymous_usage_stats: false

on-run-start:
  - "{{ open_ledger() }}"

# Nothing is a view: a dbt view names its catalog, and would break when the file is renamed.
models:
  cityprint:
    +materialized: table
    staging:
      +schema: staging
      +materialized: ephemeral
      streets: &streets {+tags: streets}
      rail: &rail {+tags: rail}
      imagery: &imagery {+tags: imagery}
      attendance: &attendance {+tags: attendance}
    intermediate:
      +schema: intermediate
      streets: *streets
      rail: *rail
      imagery: *imagery
      attendance: *attendance
      places: &places {+tags: places}
    marts:
      +schema: marts
      +contract: {enforced: true}
      +persist_docs: {relation: true, columns: true}
      streets: *streets
      rail: *rail
      imagery: *imagery
      attendance: *attendance
      places: *places
    stored_macros:
      +materialized: table_function
    # The folders of python_models/.
    streets: {+schema: intermediate, +tags: streets}
    rail: {+schema: intermediate, +tags: rail}
    imagery: {+schema: intermediate, +tags: imagery}
    attendance: {+schema: intermediate, +tags: attendance}
    places: {+schema: intermediate, +tags: places}

seeds:
  cityprint:
    +schema: seeds
    streets: *streets
    rail: *rail
    attendance: *attendance
