models:
  - name: score_intervals
    description: One row per system and measure, with a 95% interval.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [system, metric, rule]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
      - name: metric
        data_type: string
        description: '{{ doc("metric") }}'
      - name: rule
        data_type: string
        description: '{{ doc("metric_rule") }}'
      - name: estimate
        data_type: double
        description: The score.
      - name: low
        data_type: double
        description: '{{ doc("low") }}'
      - name: high
        data_type: double
        description: '{{ doc("high") }}'
