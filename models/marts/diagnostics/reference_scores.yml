models:
  - name: reference_scores
    description: >
      One row: the scores of a guess that shares the gold total among cells by their
      towns' population, evenly over time. A floor for the correlations, not a system.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [reference]}
    columns:
      - name: reference
        data_type: string
        description: >
          What the guess knows: `population`.
      - name: n
        data_type: bigint
        description: Cell-days compared.
      - name: cell_day_pearson
        data_type: double
        description: '{{ doc("pearson") }}'
      - name: cell_day_spearman
        data_type: double
        description: '{{ doc("spearman") }}'
      - name: cell_day_rmse
        data_type: double
        description: '{{ doc("rmse") }}'
