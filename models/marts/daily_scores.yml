models:
  - name: daily_scores
    description: >
      One row per system: its active cells on each day against the gold list's (Table 1
      of Giorgi et al., 2021).
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [system]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
      - name: n
        data_type: bigint
        description: Days compared.
      - name: pearson
        data_type: double
        description: '{{ doc("pearson") }}'
      - name: spearman
        data_type: double
        description: '{{ doc("spearman") }}'
      - name: rmse
        data_type: double
        description: '{{ doc("rmse") }}'
