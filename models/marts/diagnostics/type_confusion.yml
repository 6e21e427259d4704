models:
  - name: type_confusion
    description: One row per system, rule and two types that `matches` pairs.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [system, rule, gold_type, system_type]}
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
      - name: gold_type
        data_type: string
        description: The gold event's type; NULL for none.
      - name: system_type
        data_type: string
        description: The system's; NULL for none.
      - name: pair_count
        data_type: bigint
        description: How many pairs.
        data_tests: [not_null]
