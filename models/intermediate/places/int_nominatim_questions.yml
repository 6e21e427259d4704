models:
  - name: int_nominatim_questions
    description: >
      One row per location to ask Nominatim for. Empty unless the study names a server.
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
      - name: city
        data_type: string
        description: The town as written.
      - name: admin2
        data_type: string
        description: The second-level unit as written.
      - name: admin1
        data_type: string
        description: The first-level unit as written.
      - name: country
        data_type: string
        description: The country as written.
      - name: place
        data_type: string
        description: '{{ doc("place") }}'
      - name: country_codes
        data_type: string
        description: The countries that the search keeps to.
      - name: level
        data_type: string
        description: What the row names; free text may name `any` place.
        data_tests:
          - accepted_values:
              arguments: {values: [any, city, admin2, admin1, country]}
      - name: may_be_unit
        data_type: boolean
        description: Whether free text may name a unit.
