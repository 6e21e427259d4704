models:
  - name: daily_cells
    description: One row per data set and day of the period, empty days included.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [dataset, event_date]}
    columns:
      - name: dataset
        data_type: string
        description: '{{ doc("dataset") }}'
        data_tests: [not_null]
      - name: event_date
        data_type: date
        description: '{{ doc("step_date") }}'
        data_tests: [not_null]
      - name: active_cell_count
        data_type: bigint
        description: Cells with at least one scored event.
      - name: event_count
        data_type: bigint
        description: Scored events.
      - name: unplaced_count
        data_type: bigint
        description: '{{ doc("unplaced_count") }}'
        data_tests: [not_null]
