models:
  - name: int_name_choices
    description: >
      One row per location without coordinates, with the place that its names mean.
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
      - name: longitude
        data_type: double
        description: '{{ doc("longitude") }}'
      - name: precision
        data_type: string
        description: '{{ doc("place_precision") }}'
      - name: method
        data_type: string
        description: '{{ doc("method") }}'
      - name: resolved_name
        data_type: string
        description: '{{ doc("resolved_name") }}'
      - name: is_ambiguous
        data_type: boolean
        description: '{{ doc("is_ambiguous") }}'
      - name: is_listed
        data_type: boolean
        description: Whether the gazetteer lists the place, and so knows its units.
      - name: town_id
        data_type: bigint
        description: '{{ doc("town_id") }}'
      - name: admin2_id
        data_type: string
        description: The place's second-level unit.
      - name: admin1_id
        data_type: string
        description: The place's first-level unit.
      - name: country
        data_type: string
        description: '{{ doc("country") }}'
      - name: named_country
        data_type: string
        description: The country that the row itself names.
