models:
  - name: stg_study
    description: >
      One row: the study that CELLDAY_STUDY names. Without it, a database keeps the
      study that it has, and a new one gets the demo.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [cellday_version]}
    columns:
      - name: title
        data_type: string
        description: '{{ doc("title") }}'
      - name: stated_area
        data_type: string
        description: The study's `area` in words; NULL for the default.
      - name: cell_degrees
        data_type: double
        description: '{{ doc("cell_degrees") }}'
      - name: zones
        data_type: string
        description: '{{ doc("zones") }}'
      - name: time_unit
        data_type: string
        description: '{{ doc("time_unit") }}'
        data_tests:
          - accepted_values:
              arguments: {values: [day, week, month, year]}
      - name: has_default_scope
        data_type: boolean
        description: Whether the gold list sets the scope, for want of `only_types`.
      - name: counts_unplaced
        data_type: boolean
        description: Whether unplaced rows count against precision.
      - name: tune_until
        data_type: date
        description: The last day on which a confidence threshold is tuned.
      - name: settings
        data_type: string
        description: '{{ doc("settings") }}'
      - name: cellday_version
        data_type: string
        description: '{{ doc("cellday_version") }}'
