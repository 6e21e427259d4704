models:
  - name: stg_fields
    description: >
      One row per field or kept column that a weighted rule compares, or that `group_by`
      names.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [field]}
    columns:
      - name: field
        data_type: string
        description: Its name.
      - name: is_grouped
        data_type: boolean
        description: Whether `group_by` names it.
