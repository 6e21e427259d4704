models:
  - name: int_group_matches
    description: >
      One row per rule, system, side and group, with the group's own maximum matching
      against the whole other list.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [rule_key, dataset_key, side, dimension, group_name]}
    columns:
      - name: rule_key
        data_type: integer
        description: '{{ doc("rule_key") }}'
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: side
        data_type: string
        description: >
          Whose events are grouped: `gold` or `system`.
      - name: dimension
        data_type: string
        description: '{{ doc("dimension") }}'
      - name: group_name
        data_type: string
        description: '{{ doc("group_name") }}'
      - name: event_count
        data_type: bigint
        description: The group's scored events.
      - name: match_count
        data_type: bigint
        description: The most of them that can be matched.
