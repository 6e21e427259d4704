models:
  - name: int_folded_names
    description: >
      One row per distinct name in any reading, as the keys that it is sought by.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [name]}
    columns:
      - name: name
        data_type: string
        description: As written.
        data_tests: [not_null]
      - name: words
        data_type: string
        description: >
          Without case, accents or marks, and with Saint and its like cut short.
        data_tests: [not_null]
      - name: key
        data_type: string
        description: The words without spaces.
        data_tests: [not_null]
      - name: town_stem
        data_type: string
        description: The key without words such as Township or City of.
      - name: unit_stem
        data_type: string
        description: The key without words such as County or Oblast.
