models:
  - name: input_files
    description: One row per file of each data set.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [dataset, source_list, path]}
    columns:
      - name: dataset
        data_type: string
        description: '{{ doc("dataset") }}'
        data_tests: [not_null]
      - name: source_list
        data_type: string
        description: '{{ doc("source_list") }}'
      - name: path
        data_type: string
        description: '{{ doc("path") }}'
      - name: format
        data_type: string
        description: What the file was read as.
      - name: sha256
        data_type: string
        description: The SHA-256 of the file's bytes.
        data_tests: [not_null]
      - name: row_count
        data_type: bigint
        description: The file's data rows, filtered ones included.
        data_tests: [not_null]
