models:
  - name: study
    description: >
      One row: the frame of the run. Empty cell-days move every grid score, so report it
      with the scores.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [start_date]}
    columns:
      - name: title
        data_type: string
        description: '{{ doc("title") }}'
      - name: start_date
        data_type: date
        description: '{{ doc("start_date") }}'
      - name: end_date
        data_type: date
        description: '{{ doc("period_end") }}'
      - name: day_count
        data_type: integer
        description: Days in the period.
      - name: time_unit
        data_type: string
        description: '{{ doc("time_unit") }}'
      - name: step_count
        data_type: integer
        description: Days, weeks or months in the period.
      - name: area
        data_type: string
        description: '{{ doc("area") }}'
      - name: countries_left_out
        data_type: string
        description: >
          Countries with too few gold events to join the default area. Only those
          events' own cells count.
      - name: cell_degrees
        data_type: double
        description: '{{ doc("cell_degrees") }}'
      - name: zones
        data_type: string
        description: '{{ doc("zones") }}'
      - name: cell_count
        data_type: bigint
        description: Cells or zones in the area.
      - name: brought_cell_count
        data_type: bigint
        description: >
          Those of them that gold events outside the default area's countries brought.
      - name: cellday_version
        data_type: string
        description: '{{ doc("cellday_version") }}'
      - name: format_version
        data_type: integer
        description: The layout of this database.
      - name: settings
        data_type: string
        description: '{{ doc("settings") }}'
