models:
  - name: pair_agreement
    description: >
      One row per system and rule: how well the pairs in `matches` agree. Each share is
      over the pairs in which both events have the field.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [system, rule]}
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
      - name: pair_count
        data_type: bigint
        description: Matched pairs.
        data_tests: [not_null]
      - name: type_pair_count
        data_type: bigint
        description: Those in which both events have a type.
      - name: type_agreement
        data_type: double
        description: The share of them with the same type.
      - name: actor_pair_count
        data_type: bigint
        description: Pairs in which both events have an actor.
      - name: actor_agreement
        data_type: double
        description: >
          The share of them in which the system's actor is among the gold event's, apart
          from case.
      - name: deaths_pair_count
        data_type: bigint
        description: Pairs in which both events have a death toll.
      - name: deaths_agreement
        data_type: double
        description: The share of them with the same toll.
      - name: deaths_mean_error
        data_type: double
        description: >
          The system's toll less the gold event's, on average; positive if the system
          counts more.
      - name: deaths_mean_absolute_error
        data_type: double
        description: The same without its sign.
      - name: median_distance_km
        data_type: double
        description: The distance that half of the pairs are within.
      - name: p90_distance_km
        data_type: double
        description: The distance that nine in ten are within.
      - name: same_day_share
        data_type: double
        description: >
          The share of pairs in which the system's date is the gold event's, or one of
          its days. This and the next two are NULL under a rule without dates.
      - name: median_day_gap
        data_type: double
        description: The `day_gap` that half of the pairs are within.
      - name: p90_day_gap
        data_type: double
        description: The `day_gap` that nine in ten are within.
