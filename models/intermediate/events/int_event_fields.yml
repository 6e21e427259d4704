models:
  - name: int_event_fields
    description: One row per kept input row and field of `stg_fields` that it fills.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [event_key, field]}
    columns:
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
      - name: field
        data_type: string
        description: The field or kept column.
      - name: value
        data_type: string
        description: The cell, as text.
      - name: folded_value
        data_type: string
        description: The cell without differences of case and spacing.
