models:
  - name: int_points
    description: >
      One row per location that has a point, given or found, with the outline that holds
      it.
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
      - name: latitude
        data_type: double
        description: '{{ doc("latitude") }}'
        data_tests: [not_null]
      - name: longitude
        data_type: double
        description: '{{ doc("longitude") }}'
        data_tests: [not_null]
      - name: country
        data_type: string
        description: The country whose outline holds the point; NULL at sea.
        data_tests:
          - relationships:
              arguments: {to: "source('gazetteer', 'units')", field: unit_id}
      - name: admin1_id
        data_type: string
        description: The first-level unit whose outline holds it, if one does.
        data_tests:
          - relationships:
              arguments: {to: "source('gazetteer', 'units')", field: unit_id}
