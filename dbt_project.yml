name: cellday
version: "0.1.0"
profile: cellday
require-dbt-version: [">=1.11.0", "<1.12.0"]

test-paths: [tests/data]

flags:
  send_anonymous_usage_stats: false

models:
  cellday:
    # A view names its database, so it would break when the file is renamed.
    # cellday's own models each ask for `typed_table` in their YAML.
    +materialized: table
    staging:
      +schema: staging
      integration:
        +tags: [integration]
    intermediate:
      +schema: intermediate
      integration:
        +tags: [integration]
      diagnostics:
        +tags: [diagnostics]
    marts:
      integration:
        +tags: [integration]
      diagnostics:
        +tags: [diagnostics]
      report:
        +tags: [diagnostics]

seeds:
  cellday:
    +schema: staging
    +persist_docs: {relation: true, columns: true}
