models:
  - name: stg_files
    description: >
      One row per file of each data set. Building it reads the files, and leaves their
      rows in the source `reader.rows`.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [file_key]}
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
      - name: dataset
        data_type: string
        description: '{{ doc("dataset") }}'
      - name: source_list
        data_type: string
        description: '{{ doc("source_list") }}'
      - name: path
        data_type: string
        description: '{{ doc("path") }}'
      - name: coarsest_precision
        data_type: integer
        description: >
          The coarsest precision kept, from 0 for coordinates to 4 for country.
      - name: format
        data_type: string
        description: What the file was read as.
      - name: sha256
        data_type: string
        description: The SHA-256 of the file's bytes.
      - name: read_count
        data_type: bigint
        description: The file's data rows, counted as they are read.
        data_tests: [not_null]
      - name: filtered_count
        data_type: bigint
        description: Those that `where`, or the format's own condition, leaves out.
        data_tests: [not_null]
