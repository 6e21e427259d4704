models:
  - name: int_town_links
    description: >
      One row per rule, event of `largest_towns` and gold bundle that it may reach.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [rule_key, node_key, bundle_key]}
    columns:
      - name: rule_key
        data_type: integer
        description: '{{ doc("rule_key") }}'
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: node_key
        data_type: bigint
        description: '{{ doc("node_key") }}'
      - name: bundle_key
        data_type: bigint
        description: '{{ doc("bundle_key") }}'
      - name: is_whole
        data_type: boolean
        description: Whether every node of the bundle is in reach.
