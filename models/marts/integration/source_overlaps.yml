models:
  - name: source_overlaps
    description: One row per combination of sources that some event has.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [capture_history]}
    columns:
      - name: sources
        data_type: string
        description: The sources that have it, as `acled + ged`.
        data_tests: [not_null]
      - name: capture_history
        data_type: string
        description: >
          A digit for each source in the order of their names, 1 if it has the event and
          0 if not.
        data_tests: [not_null]
      - name: source_count
        data_type: integer
        description: How many sources have it.
        data_tests: [not_null]
      - name: event_count
        data_type: bigint
        description: The events that these sources have, and no other.
      - name: compared_count
        data_type: bigint
        description: The same, less the records that could not be compared.
