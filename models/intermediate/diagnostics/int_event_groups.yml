models:
  - name: int_event_groups
    description: >
      One row per scored event, node of it and group of deaths, span or `group_by`. Each
      dimension also has one row without keys: the group of all other events.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [node_key, event_key, dimension]}
    columns:
      - name: node_key
        data_type: bigint
        description: '{{ doc("node_key") }}'
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
      - name: dimension
        data_type: string
        description: '{{ doc("dimension") }}'
        data_tests: [not_null]
      - name: group_name
        data_type: string
        description: '{{ doc("group_name") }}'
        data_tests: [not_null]
