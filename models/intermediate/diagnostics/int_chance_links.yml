models:
  - name: int_chance_links
    description: >
      One row per rule, shift, system node and gold bundle that the node may reach with
      its dates shifted.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [rule_key, shift_days, node_key, bundle_key]}
    columns:
      - name: rule_key
        data_type: integer
        description: '{{ doc("rule_key") }}'
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: shift_days
        data_type: integer
        description: '{{ doc("shift_days") }}'
      - name: node_key
        data_type: bigint
        description: '{{ doc("node_key") }}'
      - name: bundle_key
        data_type: bigint
        description: '{{ doc("bundle_key") }}'
      - name: is_whole
        data_type: boolean
        description: Whether every node of the bundle is in reach.
