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
    # Only through `cellday score --engine spark`, which starts the session.
    spark:
      type: spark
      method: session
      host: unused
      schema: main
      threads: 4
