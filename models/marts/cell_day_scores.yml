models:
  - name: cell_day_scores
    description: >
      One row per system: its events in every cell on every day, zeros included, against
      the gold list's (Tables 2 and 3 of Giorgi et al., 2021).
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
        description: Cell-days compared.
      - name: pearson
        data_type: double
        description: '{{ doc("pearson") }}'
      - name: spearman
        data_type: double
        description: '{{ doc("spearman") }}'
      - name: rmse
        data_type: double
        description: '{{ doc("rmse") }}'
      - name: tp
        data_type: bigint
        description: Cell-days with events in both lists.
      - name: fp
        data_type: bigint
        description: Cell-days with system events only.
      - name: fn
        data_type: bigint
        description: Cell-days with gold events only.
      - name: tn
        data_type: bigint
        description: Cell-days with no event.
      - name: precision
        data_type: double
        description: '{{ doc("cell_precision") }}'
      - name: recall
        data_type: double
        description: '{{ doc("cell_recall") }}'
      - name: f1
        data_type: double
        description: '{{ doc("cell_f1") }}'
