models:
  - name: int_weighted_pairs
    description: >
      One row per weighted rule and candidate pair. Under such a rule each node is one
      event.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [rule_key, system_node_key, gold_node_key]}
    columns:
      - name: rule_key
        data_type: integer
        description: '{{ doc("rule_key") }}'
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: system_node_key
        data_type: bigint
        description: The system's node.
      - name: gold_node_key
        data_type: bigint
        description: The gold node.
      - name: distance_km
        data_type: double
        description: '{{ doc("distance_km") }}'
      - name: day_gap
        data_type: integer
        description: Days between the two dates.
      - name: agreeing_count
        data_type: integer
        description: On how many of the rule's `fields` they agree.
      - name: quality
        data_type: double
        description: '{{ doc("quality") }}'
        data_tests: [not_null]
