models:
  - name: int_area
    description: >
      One row: the area and its units, by default the gold list's countries.
    data_tests:
      - unique_key:
          arguments: {columns: [area]}
    columns:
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
