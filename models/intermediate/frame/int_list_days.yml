models:
  - name: int_list_days
    description: One row per data set and day on which it has rows.
    config: {materialized: typed_table, meta: {distributed: true}}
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
      - name: event_count
        data_type: bigint
        description: How many rows.
