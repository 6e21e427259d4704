models:
  - name: stg_clauses
    description: >
      One row per rule and clause. A pair may match when it meets any clause: some
      fields agree, and it lies within a reach.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [rule_key, clause_number]}
    columns:
      - name: rule_key
        data_type: integer
        description: '{{ doc("rule_key") }}'
      - name: clause_number
        data_type: integer
        description: '{{ doc("clause_number") }}'
      - name: timing
        data_type: string
        description: '{{ doc("timing") }}'
      - name: days
        data_type: integer
        description: The largest gap in days.
      - name: reach_km
        data_type: double
        description: '{{ doc("reach_km") }}'
      - name: uses_type
        data_type: boolean
        description: Whether types must agree.
      - name: uses_admin1
        data_type: boolean
        description: Whether first-level units must agree.
      - name: uses_admin2
        data_type: boolean
        description: Whether second-level units must agree.
      - name: yields
        data_type: boolean
        description: Whether one more agreeing field would make the reach unlimited.
