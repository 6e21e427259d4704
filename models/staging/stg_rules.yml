models:
  - name: stg_rules
    description: One row per matching rule.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [rule]}
    columns:
      - name: rule_key
        data_type: integer
        description: '{{ doc("rule_key") }}'
      - name: rule
        data_type: string
        description: '{{ doc("rule") }}'
      - name: kind
        data_type: string
        description: Which kind of rule it is.
      - name: timing
        data_type: string
        description: '{{ doc("timing") }}'
      - name: threshold
        data_type: double
        description: The least score that a fractional rule allows.
      - name: km
        data_type: double
        description: The largest distance, for the kinds that have one.
      - name: days
        data_type: integer
        description: The largest gap in days, or NULL to ignore dates.
      - name: same_type
        data_type: boolean
        description: Whether types must agree.
