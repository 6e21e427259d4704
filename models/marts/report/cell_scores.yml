models:
  - name: cell_scores
    description: >
      One row per system and cell in which it or the gold list has a scored event. A
      system's rows add up to its counts in `cell_day_scores`.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [system, gid]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
      - name: gid
        data_type: bigint
        description: '{{ doc("gid") }}'
      - name: tp
        data_type: bigint
        description: >
          Hits: the cell's days with events in both lists.
      - name: fp
        data_type: bigint
        description: >
          False alarms: its days with system events only.
      - name: fn
        data_type: bigint
        description: >
          Misses: its days with gold events only.
