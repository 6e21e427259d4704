models:
  - name: int_compared_towns
    description: >
      One row per event of a merge with `drop_repeats` that is in a known town.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [event_key]}
    columns:
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
      - name: town_id
        data_type: bigint
        description: >
          The town that its row names or, failing that, one very close to its point.
