models:
  - name: unmatched_events
    description: >
      One row per system, rule and scored event of either list that `matches` leaves
      out.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [system, rule, event_key]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
      - name: rule
        data_type: string
        description: '{{ doc("rule") }}'
      - name: side
        data_type: string
        description: >
          Whose event: `gold` (missed) or `system` (spurious).
        data_tests:
          - not_null
          - accepted_values:
              arguments: {values: [system, gold]}
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('events'), field: event_key}
      - name: cause
        data_type: string
        description: '{{ doc("cause") }}'
        data_tests:
          - not_null
          - accepted_values:
              arguments:
                values:
                  [already_taken, wrong_date, wrong_type, wrong_place, nothing_near]
      - name: nearest_event_key
        data_type: bigint
        description: '{{ doc("nearest_event_key") }}'
      - name: distance_km
        data_type: double
        description: '{{ doc("distance_km") }}'
      - name: day_gap
        data_type: integer
        description: Days between the two events' dates.
