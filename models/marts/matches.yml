models:
  - name: matches
    description: >
      One row per matched pair. Many matchings have the maximum size; this one prefers
      close pairs, then those alike in type, deaths and actor, and is the same on every
      run. For shares by type or place, use `group_scores`.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [system, rule, gold_event_key]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
        data_tests: [not_null]
      - name: rule
        data_type: string
        description: '{{ doc("rule") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('rules'), field: rule}
      - name: system_event_key
        data_type: bigint
        description: The system's event.
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('events'), field: event_key}
      - name: gold_event_key
        data_type: bigint
        description: The gold event.
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('events'), field: event_key}
      - name: distance_km
        data_type: double
        description: '{{ doc("distance_km") }}'
      - name: day_gap
        data_type: integer
        description: >
          Days between the two dates. Under `same_event` it is measured to the gold
          event's span and slack, and under `spans` between the two spans.
        data_tests: [not_null]
      - name: score
        data_type: double
        description: >
          The fractional score or, under `weighted`, the pair's quality, from 0 to 1;
          NULL under other rules.
      - name: counted_date
        data_type: date
        description: >
          The day on which the bootstrap counts the match: the system event's if gold
          events compete for it, else the gold event's.
