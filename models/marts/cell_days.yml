models:
  - name: cell_days
    description: >
      One row per data set and cell-day with a scored event. Empty cell-days have no
      row.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [dataset, gid, event_date]}
    columns:
      - name: dataset
        data_type: string
        description: '{{ doc("dataset") }}'
        data_tests: [not_null]
      - name: gid
        data_type: bigint
        description: '{{ doc("gid") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('grid_cells'), field: gid}
      - name: event_date
        data_type: date
        description: '{{ doc("step_date") }}'
        data_tests: [not_null]
      - name: event_count
        data_type: bigint
        description: Scored events.
