models:
  - name: int_period
    description: >
      One row: the period. An end that the study leaves open comes from the lists, less
      their strays.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [start_date]}
    columns:
      - name: start_date
        data_type: date
        description: '{{ doc("start_date") }}'
      - name: end_date
        data_type: date
        description: '{{ doc("period_end") }}'
