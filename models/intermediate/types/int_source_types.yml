models:
  - name: int_source_types
    description: >
      One row per file and type as the file gives it, with the shared type: by the
      study's `types`, else its format's, else the seed.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [file_key, type_scheme, source_type]}
    columns:
      - name: file_key
        data_type: integer
        description: '{{ doc("file_key") }}'
        data_tests:
          - relationships:
              arguments: {to: ref('stg_files'), field: file_key}
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: type_scheme
        data_type: string
        description: '{{ doc("type_scheme") }}'
      - name: source_type
        data_type: string
        description: '{{ doc("source_type") }}'
      - name: type
        data_type: string
        description: '{{ doc("type") }}'
      - name: family
        data_type: string
        description: '{{ doc("family") }}'
      - name: list_type_key
        data_type: integer
        description: '{{ doc("list_type_key") }}'
        data_tests: [not_null]
      - name: is_wanted
        data_type: boolean
        description: Whether `only_types` keeps it.
        data_tests: [not_null]
      - name: row_count
        data_type: bigint
        description: '{{ doc("row_count") }}'
