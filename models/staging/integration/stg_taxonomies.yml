models:
  - name: stg_taxonomies
    description: One row per taxonomy, source, value and category.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [taxonomy, source, value, level, category]}
    columns:
      - name: taxonomy
        data_type: string
        description: >
          The taxonomy's name, which is that of the column that it applies to.
      - name: source
        data_type: string
        description: The source as the taxonomy calls it, in lower case.
      - name: value
        data_type: string
        description: A value of that source's column; empty for a blank.
      - name: level
        data_type: integer
        description: The level, from 1 for the finest.
      - name: level_count
        data_type: integer
        description: How many levels the taxonomy has.
      - name: category
        data_type: string
        description: The value's category at that level, in lower case.
