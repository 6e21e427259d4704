models:
  - name: stg_datasets
    description: One row per data set.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [dataset]}
    columns:
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: dataset
        data_type: string
        description: '{{ doc("dataset") }}'
      - name: is_gold
        data_type: boolean
        description: Whether this is the gold list.
      - name: finds_repeats
        data_type: boolean
        description: Whether it asks for `dedupe` or `drop_repeats`.
