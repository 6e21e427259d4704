cellday:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      # Relative to the working folder, so that dbt's parse cache fits every study.
      path: cellday.duckdb
      threads: 2
      disable_transactions: true
      plugins:
        - module: cellday.dbt_plugin
