models:
  - name: group_scores
    description: >
      One row per system, rule and group. Each group gets its own maximum matching with
      the whole other list, so groups' matches may add up to more than the total.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [system, rule, dimension, group_name]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
      - name: rule
        data_type: string
        description: '{{ doc("rule") }}'
      - name: dimension
        data_type: string
        description: '{{ doc("dimension") }}'
      - name: group_name
        data_type: string
        description: '{{ doc("group_name") }}'
      - name: system_count
        data_type: bigint
        description: The system's scored events in the group.
      - name: system_match_count
        data_type: bigint
        description: The most of them that can be matched.
      - name: gold_count
        data_type: bigint
        description: The gold list's scored events in the group.
      - name: gold_match_count
        data_type: bigint
        description: The most of them that can be matched.
      - name: precision
        data_type: double
        description: >
          `system_match_count` over `system_count`; NULL if that is 0.
      - name: recall
        data_type: double
        description: >
          `gold_match_count` over `gold_count`; NULL if that is 0.
