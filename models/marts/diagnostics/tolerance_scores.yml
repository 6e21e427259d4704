models:
  - name: tolerance_scores
    description: >
      One row per system and neighbourhood. A score that climbs quickly with the radius
      means near misses.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [system, radius_cells, radius_days]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
      - name: radius_cells
        data_type: integer
        description: Cells to each side; the window is 2 r + 1 cells wide.
      - name: radius_days
        data_type: integer
        description: Time steps to each side.
      - name: fss
        data_type: double
        description: >
          The fractions skill score of active cell-days, from 0 to 1. With both radii 0
          it is the cell-day F1.
