models:
  - name: int_frame
    description: >
      One row: the period, area and units, with defaults taken from the gold list.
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
      - name: area
        data_type: string
        description: '{{ doc("area") }}'
      - name: area_settings
        data_type: string
        description: The area as JSON.
      - name: countries_left_out
        data_type: string
        description: '{{ doc("countries_left_out") }}'
      - name: cell_degrees
        data_type: double
        description: '{{ doc("cell_degrees") }}'
      - name: zones
        data_type: string
        description: '{{ doc("zones") }}'
