models:
  - name: int_scope
    description: >
      One row per family of types that the gold list says nothing about. A lone gold
      event in a long list brings its family into scope only in its own cell, within a
      day.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [family]}
    columns:
      - name: family
        data_type: string
        description: '{{ doc("family") }}'
        data_tests: [not_null]
      - name: lone_gid
        data_type: bigint
        description: The cell of the family's only gold event, if it has one.
      - name: lone_start_date
        data_type: date
        description: The day before that event.
      - name: lone_end_date
        data_type: date
        description: The day after it.
