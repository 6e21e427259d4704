models:
  - name: int_threshold_events
    description: >
      One row per node of the first rule, confidence and side of `tune_until`, for the
      systems that give a confidence and, if any does, the gold list.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [dataset_key, node_key, confidence, is_tuning]}
    columns:
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: node_key
        data_type: bigint
        description: The node; NULL for unplaced rows that count against precision.
      - name: confidence
        data_type: double
        description: '{{ doc("confidence") }}'
      - name: is_tuning
        data_type: boolean
        description: Whether the date is `tune_until` or earlier; NULL without that key.
      - name: row_count
        data_type: bigint
        description: '{{ doc("row_count") }}'
