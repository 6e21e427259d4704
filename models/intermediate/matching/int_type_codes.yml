models:
  - name: int_type_codes
    description: >
      One row per data set and scored type, and one without a data set for any untyped
      event. Building it stops the run if the gold list has no scored event, or if a
      system's types need translating.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [list_type_key]}
    columns:
      - name: list_type_key
        data_type: integer
        description: '{{ doc("list_type_key") }}'
      - name: dataset
        data_type: string
        description: '{{ doc("dataset") }}'
      - name: type
        data_type: string
        description: '{{ doc("type") }}'
      - name: type_code
        data_type: integer
        description: '{{ doc("type_code") }}'
