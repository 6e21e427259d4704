models:
  - name: int_match_links
    description: >
      One row per rule, system node and gold bundle that it may reach: the candidate
      pairs.
    config: {materialized: typed_table, meta: {distributed: true}}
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
        description: Whether the whole bundle is surely in reach.
