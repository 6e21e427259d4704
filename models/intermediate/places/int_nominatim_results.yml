models:
  - name: int_nominatim_results
    description: >
      One row per question and result of a kind that fits it. Data © OpenStreetMap
      contributors, ODbL.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [place_key, position]}
    columns:
      - name: place_key
        data_type: bigint
        description: '{{ doc("place_key") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: "ref('int_nominatim_questions')", field: place_key}
      - name: position
        data_type: integer
        description: The server's order, from 1.
        data_tests: [not_null]
      - name: resolved_name
        data_type: string
        description: The server's full name for the place.
      - name: latitude
        data_type: double
        description: '{{ doc("latitude") }}'
        data_tests: [not_null]
      - name: longitude
        data_type: double
        description: '{{ doc("longitude") }}'
        data_tests: [not_null]
      - name: precision
        data_type: string
        description: '{{ doc("place_precision") }}'
        data_tests:
          - accepted_values:
              arguments: {values: [city, admin2, admin1, country]}
      - name: country
        data_type: string
        description: '{{ doc("country") }}'
