models:
  - name: int_shifts
    description: >
      Two rows per shift of the dates that measures chance: the days that move forward,
      and those that wrap round. Empty for a period under 14 days.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [shift_days, first_day]}
    columns:
      - name: shift_days
        data_type: integer
        description: '{{ doc("shift_days") }}'
      - name: first_day
        data_type: integer
        description: The first of these days, in days since 1970.
      - name: last_day
        data_type: integer
        description: The last of them.
      - name: moved_days
        data_type: integer
        description: How far they move; negative where they wrap.
