models:
  - name: event_groups
    description: >
      One row per scored gold event and dimension of `group_scores`, with the group that
      it is in.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [event_key, dimension]}
    columns:
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('events'), field: event_key}
      - name: dimension
        data_type: string
        description: '{{ doc("dimension") }}'
        data_tests: [not_null]
      - name: group_name
        data_type: string
        description: '{{ doc("group_name") }}'
        data_tests: [not_null]
