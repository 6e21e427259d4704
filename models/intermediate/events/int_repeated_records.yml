models:
  - name: int_repeated_records
    description: >
      One row per row that repeats a publisher's record, as overlapping downloads do.
    config: {materialized: typed_table, meta: {distributed: true}}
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
        data_tests: [not_null]
