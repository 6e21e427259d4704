models:
  - name: integration_sources
    description: One row per source of an integration.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [source]}
    columns:
      - name: source
        data_type: string
        description: The name of an integrated list.
        data_tests: [not_null]
      - name: position
        data_type: integer
        description: Its place in a `capture_history`, from 1.
      - name: row_count
        data_type: bigint
        description: The data rows of its files.
      - name: filtered_count
        data_type: bigint
        description: Rows left out by `where`, `only_types` or `min_precision`.
      - name: duplicate_count
        data_type: bigint
        description: Rows that repeat another of the same source.
      - name: record_count
        data_type: bigint
        description: The other rows, each of which is in one event.
      - name: uncompared_count
        data_type: bigint
        description: Records that stay single for want of a date, a place or a category.
      - name: shared_count
        data_type: bigint
        description: Records whose event another source has too.
