models:
  - name: event_attributes
    description: >
      One row per event and column under its data set's `keep`, unless the cell is
      blank.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [event_key, name]}
    columns:
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('events'), field: event_key}
      - name: name
        data_type: string
        description: The column's name, as `keep` spells it.
        data_tests: [not_null]
      - name: value
        data_type: string
        description: The cell, as text.
        data_tests: [not_null]
