models:
  - name: daily_matches
    description: One row per system, rule and time step with matches.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [system, rule, step]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
      - name: rule
        data_type: string
        description: '{{ doc("rule") }}'
      - name: step
        data_type: integer
        description: '{{ doc("step") }}'
      - name: match_count
        data_type: bigint
        description: Matches counted in the step.
