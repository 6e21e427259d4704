models:
  - name: list_profiles
    description: >
      One row per data set: how much of it could not be placed, and how much repeats
      itself.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [dataset]}
    columns:
      - name: dataset
        data_type: string
        description: '{{ doc("dataset") }}'
        data_tests: [not_null]
      - name: scored_count
        data_type: bigint
        description: Its scored events.
        data_tests: [not_null]
      - name: unplaced_row_count
        data_type: bigint
        description: >
          Its rows in the period and the scope that could not be placed, excused or not.
        data_tests: [not_null]
      - name: unplaced_share
        data_type: double
        description: Those over both counts together.
      - name: repeat_count
        data_type: bigint
        description: >
          Scored events with the very dates, point and type of an earlier one.
        data_tests: [not_null]
      - name: repeat_share
        data_type: double
        description: Those over all its scored events.
