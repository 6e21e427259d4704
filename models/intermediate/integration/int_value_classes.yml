models:
  - name: int_value_classes
    description: >
      One row per value that a source has and a taxonomy lists, and category of that
      value.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [dataset_key, taxonomy, value, level, category]}
    columns:
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: taxonomy
        data_type: string
        description: >
          The taxonomy's name, which is that of the column that it applies to.
      - name: value
        data_type: string
        description: The value as the source writes it; empty for a blank.
      - name: class_key
        data_type: bigint
        description: Shared by the values that have the same categories at every level.
      - name: level
        data_type: integer
        description: The level, from 1 for the finest.
      - name: level_count
        data_type: integer
        description: How many levels the taxonomy has.
      - name: category
        data_type: string
        description: The value's category at that level, in lower case.
