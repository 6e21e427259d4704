models:
  - name: int_statuses
    description: >
      One row per kept input row: what became of it, and the keys that scoring needs.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [event_key]}
    columns:
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: list_type_key
        data_type: integer
        description: '{{ doc("list_type_key") }}'
      - name: place_key
        data_type: bigint
        description: '{{ doc("place_key") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('int_places'), field: place_key}
      - name: event_date
        data_type: date
        description: '{{ doc("event_date") }}'
      - name: end_date
        data_type: date
        description: '{{ doc("end_date") }}'
      - name: date_slack_days
        data_type: integer
        description: '{{ doc("date_slack_days") }}'
      - name: gid
        data_type: bigint
        description: '{{ doc("gid") }}'
      - name: duplicate_of
        data_type: bigint
        description: '{{ doc("duplicate_of") }}'
      - name: is_in_scope
        data_type: boolean
        description: Whether the gold list covers its kind of event, placed or not.
        data_tests: [not_null]
      - name: deaths
        data_type: bigint
        description: '{{ doc("deaths") }}'
      - name: confidence
        data_type: double
        description: '{{ doc("confidence") }}'
      - name: actor_code
        data_type: bigint
        description: '{{ doc("actor_code") }}'
      - name: status
        data_type: string
        description: '{{ doc("status") }}'
        data_tests: [not_null]
