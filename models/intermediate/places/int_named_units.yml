models:
  - name: int_named_units
    description: >
      One row per location that names a unit or country, with what the names mean.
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
      - name: named_country
        data_type: string
        description: The country that the row itself names.
      - name: admin1
        data_type: string
        description: The first-level unit as written, in its column or in free text.
      - name: admin1_id
        data_type: string
        description: The gazetteer's unit of that name in the place's country.
      - name: admin1_key
        data_type: string
        description: Equal where first-level names agree.
      - name: admin2_key
        data_type: string
        description: Equal where second-level names agree.
