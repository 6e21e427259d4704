models:
  - name: int_type_counts
    description: One row per file and type as the file gives it.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [file_key, type_scheme, source_type]}
    columns:
      - name: file_key
        data_type: integer
        description: '{{ doc("file_key") }}'
      - name: list_key
        data_type: integer
        description: '{{ doc("list_key") }}'
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: type_scheme
        data_type: string
        description: '{{ doc("type_scheme") }}'
      - name: source_type
        data_type: string
        description: '{{ doc("source_type") }}'
      - name: row_count
        data_type: bigint
        description: '{{ doc("row_count") }}'
