models:
  - name: int_name_choices
    description: >
      One row per location whose name was found, with the place that it means.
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
        description: The scope of the reading that found it.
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
              arguments: {values: [coordinates, city, admin2, admin1, country]}
      - name: method
        data_type: string
        description: '{{ doc("method") }}'
        data_tests:
          - accepted_values:
              arguments:
                values: [override, gold, gazetteer, exact, alias, postal, seat, border, typo, sound, nominatim, unit]
          - not_null
      - name: resolved_name
        data_type: string
        description: '{{ doc("resolved_name") }}'
      - name: is_ambiguous
        data_type: boolean
        description: '{{ doc("is_ambiguous") }}'
      - name: doubt
        data_type: string
        description: '{{ doc("doubt") }}'
      - name: nominatim_position
        data_type: integer
        description: Which of Nominatim's results it is.
      - name: knows_units
        data_type: boolean
        description: >
          Whether the gazetteer has its units, so that its point need not tell them.
      - name: town_id
        data_type: bigint
        description: '{{ doc("town_id") }}'
        data_tests:
          - relationships:
              arguments: {to: "source('gazetteer', 'towns')", field: town_id}
      - name: admin2_id
        data_type: string
        description: Its second-level unit.
      - name: admin1_id
        data_type: string
        description: Its first-level unit.
      - name: country
        data_type: string
        description: Its country, unless its point must tell.
