models:
  - name: rules
    description: One row per matching rule. The first is the leaderboard's.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [rule]}
    columns:
      - name: position
        data_type: integer
        description: '{{ doc("rule_key") }}'
        data_tests: [not_null]
      - name: rule
        data_type: string
        description: '{{ doc("rule") }}'
        data_tests: [not_null]
      - name: kind
        data_type: string
        description: Which kind of rule it is.
        data_tests:
          - not_null
          - accepted_values:
              arguments: {values: [same_event, fractional, window, weighted]}
      - name: km
        data_type: double
        description: The largest distance, for the kinds that have one.
      - name: days
        data_type: integer
        description: The largest gap in days, or NULL to ignore dates.
      - name: threshold
        data_type: double
        description: The least score that a fractional rule allows.
      - name: spans
        data_type: boolean
        description: Whether the gap is measured between both events' spans.
      - name: same_type
        data_type: boolean
        description: Whether types must agree.
