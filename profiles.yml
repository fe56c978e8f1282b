cityprint:
  target: local
  outputs:
    local:
      type: duckdb
      path: "{{ env_var('CITYPRINT_DB', 'cityprint.duckdb') }}"
      # One model at a time, each with every core: see cityprint/budget.py.
      threads: 1
      plugins:
        - module: cityprint.dbt.plugin
