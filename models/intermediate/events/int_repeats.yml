models:
  - name: int_repeats
    description: One row per event that `dedupe` or `drop_repeats` takes for a repeat.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [event_key]}
    columns:
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
      - name: duplicate_of
        data_type: bigint
        description: '{{ doc("duplicate_of") }}'
      - name: depth
        data_type: integer
        description: How many merges deep the setting that found it lies.
