models:
  - name: int_gold_places
    description: >
      One row per location of the gold list that has coordinates. Empty if no row of the
      study needs a name looked up.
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
      - name: scope_key
        data_type: integer
        description: The names around a place's own.
        data_tests:
          - not_null
          - relationships:
              arguments: {to: "ref('int_readings')", field: scope_key}
      - name: name
        data_type: string
        description: Its town's name, if the point is a town's.
      - name: key
        data_type: string
        description: That name folded, if other rows may take the point for it.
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
        description: The country that the row names, or else that of the outline.
      - name: admin1_id
        data_type: string
        description: Likewise its first-level unit.
      - name: admin2
        data_type: string
        description: The second-level unit as written.
      - name: gold_count
        data_type: bigint
        description: How many gold rows give it.
