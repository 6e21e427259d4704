models:
  - name: int_place_zones
    description: One row per place that lies in a zone.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [place_key]}
    columns:
      - name: place_key
        data_type: bigint
        description: '{{ doc("place_key") }}'
      - name: gid
        data_type: bigint
        description: '{{ doc("gid") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('int_zones'), field: gid}
