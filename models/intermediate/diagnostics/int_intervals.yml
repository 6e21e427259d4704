models:
  - name: int_intervals
    description: >
      One row per measure and system, or pair of systems, from one set of resamples.
    data_tests:
      - unique_key:
          arguments: {columns: [system, other_system, metric, rule]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
      - name: other_system
        data_type: string
        description: The system subtracted, if the row is a difference.
      - name: metric
        data_type: string
        description: '{{ doc("metric") }}'
      - name: rule
        data_type: string
        description: '{{ doc("metric_rule") }}'
      - name: estimate
        data_type: double
        description: The score or the difference.
      - name: low
        data_type: double
        description: '{{ doc("low") }}'
      - name: high
        data_type: double
        description: '{{ doc("high") }}'
