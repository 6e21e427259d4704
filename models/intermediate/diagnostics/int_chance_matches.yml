models:
  - name: int_chance_matches
    description: One row per rule that uses dates, system and shift.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [rule_key, dataset_key, shift_days]}
    columns:
      - name: rule_key
        data_type: integer
        description: '{{ doc("rule_key") }}'
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: shift_days
        data_type: integer
        description: '{{ doc("shift_days") }}'
      - name: match_count
        data_type: bigint
        description: Pairs in a maximum matching.
