models:
  - name: int_period
    description: >
      One row: the period, with open ends taken from the gold list.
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
      - name: time_unit
        data_type: string
        description: '{{ doc("time_unit") }}'
