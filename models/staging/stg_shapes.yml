models:
  - name: stg_shapes
    description: >
      One row per polygon of the study's `area.bbox`, `area.file` and file of zones, in
      degrees.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [role, gid]}
    columns:
      - name: role
        data_type: string
        description: >
          What the file is for: `area` or `zone`.
        data_tests:
          - accepted_values:
              arguments: {values: [area, zone]}
      - name: gid
        data_type: bigint
        description: The polygon's position in its file, from 1.
      - name: name
        data_type: string
        description: Its name, if the file has a column of text.
      - name: wkt
        data_type: string
        description: '{{ doc("wkt") }}'
