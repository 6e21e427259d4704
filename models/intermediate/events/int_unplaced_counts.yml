models:
  - name: int_unplaced_counts
    description: >
      One row per system and day on which it has rows that could not be placed.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [dataset_key, event_date]}
    columns:
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: event_date
        data_type: date
        description: '{{ doc("event_date") }}'
        data_tests: [not_null]
      - name: unplaced_count
        data_type: bigint
        description: '{{ doc("unplaced_count") }}'
        data_tests: [not_null]
