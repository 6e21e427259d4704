models:
  - name: type_counts
    description: >
      One row per data set and type as its files give it, with what that was taken for.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [dataset, source_type, type, family]}
    columns:
      - name: dataset
        data_type: string
        description: '{{ doc("dataset") }}'
        data_tests: [not_null]
      - name: source_type
        data_type: string
        description: '{{ doc("source_type") }}'
      - name: type
        data_type: string
        description: '{{ doc("type") }}'
      - name: family
        data_type: string
        description: '{{ doc("family") }}'
      - name: row_count
        data_type: bigint
        description: How many rows, before `only_types`.
        data_tests: [not_null]
