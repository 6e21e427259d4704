cellday:
  target: dev
  outputs:
    dev: &dev
      type: duckdb
      # Relative to the working folder, so that dbt's parse cache fits every study.
      path: cellday.duckdb
      threads: 2
      disable_transactions: true
      plugins:
        - {module: cellday.running.dbt_plugin, config: {spatial: true}}
    # For `cellday score`, whose Python models load the extension as they need it.
    duckdb:
      <<: *dev
      plugins:
        - {module: cellday.running.dbt_plugin, config: {spatial: false}}
    # Only through `cellday score --engine spark`, which starts the session.
    spark:
      type: spark
      method: session
      host: unused
      schema: main
      threads: 4
