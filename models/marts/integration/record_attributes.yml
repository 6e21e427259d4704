models:
  - name: record_attributes
    description: >
      One row per record of an integration and filled column that `keep` or a taxonomy
      names.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [event_key, name]}
    columns:
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
      - name: name
        data_type: string
        description: The column's name.
      - name: value
        data_type: string
        description: The cell's text.
