models:
  - name: stg_files
    description: One row per file of each data set.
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
