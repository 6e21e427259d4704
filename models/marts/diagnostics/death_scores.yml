models:
  - name: death_scores
    description: >
      One row per system and rule: recall with each gold event weighted by its deaths.
      Empty if the gold list has none.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [system, rule]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
        data_tests: [not_null]
      - name: rule
        data_type: string
        description: '{{ doc("rule") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('rules'), field: rule}
      - name: gold_deaths
        data_type: bigint
        description: The deaths in the gold list's scored events.
        data_tests: [not_null]
      - name: matched_deaths
        data_type: bigint
        description: >
          Those in its matched events. Where events compete for a report, the deadlier
          gets it.
        data_tests: [not_null]
      - name: recall
        data_type: double
        description: The second over the first.
        data_tests: [not_null]
