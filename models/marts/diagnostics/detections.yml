models:
  - name: detections
    description: >
      One row per scored gold event and system, under the first rule, ready for a
      regression on what gets reported. `event_attributes` has any other covariates.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [system, event_key]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
        data_tests: [not_null]
      - name: rule
        data_type: string
        description: '{{ doc("rule") }}'
        data_tests: [not_null]
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('events'), field: event_key}
      - name: is_detected
        data_type: boolean
        description: Whether `matches` pairs the event.
        data_tests: [not_null]
      - name: has_candidate
        data_type: boolean
        description: >
          Whether the rule allows it any of the system's events. Unlike `is_detected`,
          it does not hang on which of competing events got a report.
        data_tests: [not_null]
      - name: system_event_key
        data_type: bigint
        description: The event that it is paired with.
      - name: event_date
        data_type: date
        description: '{{ doc("event_date") }}'
      - name: span_days
        data_type: integer
        description: How many days it lasts.
      - name: type
        data_type: string
        description: '{{ doc("type") }}'
      - name: subtype
        data_type: string
        description: The publisher's finer type.
      - name: actor
        data_type: string
        description: Who acted.
      - name: target
        data_type: string
        description: Who was acted on.
      - name: deaths
        data_type: bigint
        description: '{{ doc("deaths") }}'
      - name: precision
        data_type: string
        description: '{{ doc("place_precision") }}'
      - name: town_population
        data_type: bigint
        description: '{{ doc("town_population") }}'
      - name: country
        data_type: string
        description: '{{ doc("country") }}'
      - name: admin1
        data_type: string
        description: '{{ doc("admin1") }}'
      - name: gid
        data_type: bigint
        description: '{{ doc("gid") }}'
      - name: latitude
        data_type: double
        description: '{{ doc("latitude") }}'
      - name: longitude
        data_type: double
        description: '{{ doc("longitude") }}'
