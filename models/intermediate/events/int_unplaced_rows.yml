models:
  - name: int_unplaced_rows
    description: >
      One row per input row in the period and the scope that could not be placed.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [event_key]}
    columns:
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: event_date
        data_type: date
        description: '{{ doc("event_date") }}'
        data_tests: [not_null]
      - name: confidence
        data_type: double
        description: '{{ doc("confidence") }}'
      - name: is_counted
        data_type: boolean
        description: Whether it counts against precision.
        data_tests: [not_null]
