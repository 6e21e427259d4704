models:
  - name: grid_cells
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
      - name: name
        data_type: string
        description: A zone's name; NULL for a cell.
      - name: latitude
        data_type: double
        description: The centre, in degrees north.
      - name: longitude
        data_type: double
        description: The centre, in degrees east.
      - name: wkt
        data_type: string
        description: >
          The outline as well-known text; NULL for the gazetteer's first-level units.
