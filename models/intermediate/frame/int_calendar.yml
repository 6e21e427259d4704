models:
  - name: int_calendar
    description: One row per day of the period.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [event_date]}
    columns:
      - name: event_date
        data_type: date
        description: The day.
      - name: step_date
        data_type: date
        description: '{{ doc("step_date") }}'
      - name: step
        data_type: integer
        description: '{{ doc("step") }}'
