models:
  - name: stg_type_names
    description: One row per type that the study or a user's format names.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [origin, list_key, source_type, word]}
    columns:
      - name: list_key
        data_type: integer
        description: '{{ doc("list_key") }}'
      - name: origin
        data_type: string
        description: >
          Where it stands: a data set's `types` (`study`), a declaration's `types`
          (`format`) or `only_types`.
        data_tests:
          - accepted_values:
              arguments: {values: [study, format, only_types]}
      - name: source_type
        data_type: string
        description: The type to translate, folded; NULL under `only_types`.
      - name: word
        data_type: string
        description: The type that the user wrote, folded.
