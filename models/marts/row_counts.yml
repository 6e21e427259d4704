models:
  - name: row_counts
    description: >
      One row per data set and status. A data set's counts add up to the rows in its
      files.
    data_tests:
      - unique_key:
          arguments: {columns: [dataset, status]}
    columns:
      - name: dataset
        data_type: string
        description: '{{ doc("dataset") }}'
      - name: status
        data_type: string
        description: '{{ doc("status") }}'
      - name: row_count
        data_type: bigint
        description: How many input rows.
