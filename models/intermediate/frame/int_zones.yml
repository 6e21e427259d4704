models:
  - name: int_zones
    description: >
      One row per zone, in the area or not. Empty when the study counts in cells.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [gid]}
    columns:
      - name: gid
        data_type: bigint
        description: '{{ doc("gid") }}'
      - name: admin1_id
        data_type: string
        description: >
          The gazetteer's unit, under `zones: admin1`.
      - name: name
        data_type: string
        description: The zone's name.
      - name: country
        data_type: string
        description: The country of its central point, where the area needs it.
      - name: latitude
        data_type: double
        description: Its central point, in degrees north.
      - name: longitude
        data_type: double
        description: Its central point, in degrees east.
      - name: wkt
        data_type: string
        description: '{{ doc("wkt") }}'
