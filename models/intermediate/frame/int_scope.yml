models:
  - name: int_scope
    description: >
      One row per family of types that the gold list says nothing about. A lone gold
      event in a long list brings its family into scope only in the half-degree cells
      around it, within a day.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [family]}
    columns:
      - name: family
        data_type: string
        description: '{{ doc("family") }}'
        data_tests: [not_null]
      - name: lone_south
        data_type: double
        description: >
          The southern edge of the cells around the family's only gold event, if it has
          one.
      - name: lone_north
        data_type: double
        description: Their northern edge.
      - name: lone_west
        data_type: double
        description: Their western edge.
      - name: lone_east
        data_type: double
        description: Their eastern edge.
      - name: lone_start_date
        data_type: date
        description: The day before that event.
      - name: lone_end_date
        data_type: date
        description: The day after it.
