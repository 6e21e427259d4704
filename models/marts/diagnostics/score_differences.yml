models:
  - name: score_differences
    description: >
      One row per two systems and measure, with a paired 95% interval. An interval that
      holds 0 leaves their order open.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [system, other_system, metric, rule]}
    columns:
      - name: system
        data_type: string
        description: The system named first in the study.
      - name: other_system
        data_type: string
        description: The system named later.
      - name: metric
        data_type: string
        description: '{{ doc("metric") }}'
      - name: rule
        data_type: string
        description: '{{ doc("metric_rule") }}'
      - name: estimate
        data_type: double
        description: The score of `system` less that of `other_system`.
      - name: low
        data_type: double
        description: '{{ doc("low") }}'
      - name: high
        data_type: double
        description: '{{ doc("high") }}'
