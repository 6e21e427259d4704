models:
  - name: int_nearest_towns
    description: >
      One row per point that has a town within 500 km, or within 50 km at sea. The town
      lies in the point's own outline, unless another is within 2 km: outlines are no
      more exact than that.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [place_key]}
    columns:
      - name: place_key
        data_type: bigint
        description: '{{ doc("place_key") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: "ref('int_locations')", field: place_key}
      - name: town_id
        data_type: bigint
        description: The nearest such town.
        data_tests:
          - not_null
          - relationships:
              arguments: {to: "source('gazetteer', 'towns')", field: town_id}
      - name: km
        data_type: double
        description: How far it is.
        data_tests: [not_null]
