models:
  - name: int_area_cells
    description: One row per cell, or zone, of the area.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [gid]}
    columns:
      - name: gid
        data_type: bigint
        description: '{{ doc("gid") }}'
        data_tests: [not_null]
      - name: is_brought
        data_type: boolean
        description: >
          Whether a gold event outside the default area's countries brought it.
        data_tests: [not_null]
