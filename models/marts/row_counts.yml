models:
  - name: row_counts
    description: >
      One row per data set and status. A data set's counts add up to the rows in its
      files.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [dataset, status]}
    columns:
      - name: dataset
        data_type: string
        description: '{{ doc("dataset") }}'
        data_tests: [not_null]
      - name: status
        data_type: string
        description: '{{ doc("status") }}'
        data_tests:
          - not_null
          - accepted_values:
              arguments:
                values:
                  [filtered, duplicate, bad_date, outside_period, bad_coordinates,
                   no_location, place_not_found, outside_area, outside_scope, scored]
      - name: row_count
        data_type: bigint
        description: How many input rows.
        data_tests: [not_null]
