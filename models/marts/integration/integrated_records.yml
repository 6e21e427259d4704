models:
  - name: integrated_records
    description: One row per input row of an integration that is not filtered.
    config: {materialized: typed_table, meta: {has_carried_fields: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [event_key]}
    columns:
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
        data_tests: [not_null]
      - name: integrated_key
        data_type: bigint
        description: Its event; NULL for a `duplicate`.
        data_tests:
          - relationships:
              arguments: {to: ref('integrated_events'), field: integrated_key}
      - name: source
        data_type: string
        description: The name of an integrated list.
        data_tests: [not_null]
      - name: source_row
        data_type: bigint
        description: '{{ doc("source_row") }}'
      - name: event_id
        data_type: string
        description: '{{ doc("event_id") }}'
      - name: status
        data_type: string
        description: '{{ doc("record_status") }}'
        data_tests:
          - not_null
          - accepted_values:
              arguments:
                values:
                  [duplicate, bad_date, bad_coordinates, no_location,
                   place_not_found, not_in_taxonomy, compared]
      - name: event_date
        data_type: date
        description: The day of the event, or its first.
      - name: end_date
        data_type: date
        description: '{{ doc("end_date") }}'
      - name: date_slack_days
        data_type: integer
        description: '{{ doc("date_slack_days") }}'
      - name: type
        data_type: string
        description: '{{ doc("type") }}'
      - name: city
        data_type: string
        description: '{{ doc("city") }}'
      - name: admin2
        data_type: string
        description: '{{ doc("admin2") }}'
      - name: admin1
        data_type: string
        description: '{{ doc("admin1") }}'
      - name: country
        data_type: string
        description: '{{ doc("country") }}'
      - name: latitude
        data_type: double
        description: '{{ doc("latitude") }}'
      - name: longitude
        data_type: double
        description: '{{ doc("longitude") }}'
      - name: precision
        data_type: string
        description: '{{ doc("place_precision") }}'
      - name: source_file
        data_type: string
        description: The file that the row came from.
      - name: duplicate_of
        data_type: bigint
        description: '{{ doc("duplicate_of") }}'
      - name: unlisted_value
        data_type: string
        description: A taxonomy that does not list the record's value, with that value.
