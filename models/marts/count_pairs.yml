models:
  - name: count_pairs
    description: >
      One row per system, time step and pair of counts other than (0, 0). With the
      area's size, it is all that the cell-day scores need.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [system, step, gold_count, system_count]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
      - name: step
        data_type: integer
        description: '{{ doc("step") }}'
      - name: gold_count
        data_type: bigint
        description: Gold events in a cell.
      - name: system_count
        data_type: bigint
        description: System events in the same cell.
      - name: cell_count
        data_type: bigint
        description: How many cells have this pair.
