cellday:
  target: dev
  outputs:
    dev:
      type: duckdb
      # Relative to the working folder, so that dbt's parse cache fits every study.
      path: cellday.duckdb
      threads: 2
      disable_transactions: true
      plugins:
        - module: cellday.running.dbt_plugin
    # Only through `cellday score --engine spark`, which starts the session.
    spark:
      type: spark
      method: session
      host: unused
      schema: main
      threads: 4
