models:
  - name: int_node_matches
    description: >
      One row per rule and matched pair of nodes, in one maximum matching for each
      system.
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
      - name: match_count
        data_type: bigint
        description: How many of their events are paired.
      - name: distance_km
        data_type: double
        description: '{{ doc("distance_km") }}'
      - name: day_gap
        data_type: integer
        description: Days between the two nodes' dates, as the rule reads them.
      - name: agreeing_count
        data_type: integer
        description: On how many of the rule's fields they agree.
      - name: quality
        data_type: double
        description: '{{ doc("quality") }}'
      - name: system_offset
        data_type: bigint
        description: How many of the system node's events earlier rows take.
      - name: gold_offset
        data_type: bigint
        description: How many of the gold node's events earlier rows take.
      - name: is_system_scarce
        data_type: boolean
        description: >
          Whether some maximum matching does without an event of the gold node.
