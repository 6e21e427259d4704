models:
  - name: integrated_events
    description: >
      One row per event. Its date is that of its most narrowly dated record, and its
      place that of its most finely placed. Each other field comes from the most finely
      placed record that has it. Ties go to the source whose name is first.
    config: {materialized: typed_table, meta: {has_carried_fields: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [integrated_key]}
    columns:
      - name: integrated_key
        data_type: bigint
        description: The event's number, from 1 in the order of its records' first date.
        data_tests: [not_null]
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
      - name: deaths_low
        data_type: bigint
        description: The fewest deaths that any of its records gives.
      - name: deaths_high
        data_type: bigint
        description: The most deaths that any of its records gives.
      - name: source_count
        data_type: integer
        description: How many sources have it.
        data_tests: [not_null]
      - name: sources
        data_type: string
        description: The sources that have it, as `acled + ged`.
        data_tests: [not_null]
      - name: capture_history
        data_type: string
        description: >
          A digit for each source in the order of their names, 1 if it has the event and
          0 if not.
        data_tests: [not_null]
      - name: is_compared
        data_type: boolean
        description: False for a record that could not be compared with any other.
