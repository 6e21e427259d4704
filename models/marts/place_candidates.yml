models:
  - name: place_candidates
    description: >
      One row per place name given without coordinates and place that it could have
      meant, with why it won or lost. Namesakes outside a country that the row names are
      left out.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [place_key, rank]}
    columns:
      - name: place_key
        data_type: bigint
        description: '{{ doc("place_key") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: "ref('places')", field: place_key}
      - name: name
        data_type: string
        description: The row's names as written, from the finest.
      - name: rank
        data_type: integer
        description: From 1 for the best candidate.
        data_tests: [not_null]
      - name: is_chosen
        data_type: boolean
        description: Whether the name was taken for this place.
        data_tests: [not_null]
      - name: resolved_name
        data_type: string
        description: The candidate's full name.
      - name: latitude
        data_type: double
        description: '{{ doc("latitude") }}'
      - name: longitude
        data_type: double
        description: '{{ doc("longitude") }}'
      - name: precision
        data_type: string
        description: '{{ doc("place_precision") }}'
        data_tests:
          - accepted_values:
              arguments: {values: [coordinates, city, admin2, admin1, country]}
      - name: population
        data_type: bigint
        description: Its people, if known.
      - name: method
        data_type: string
        description: How it was found.
        data_tests:
          - accepted_values:
              arguments:
                values: [override, gold, gazetteer, exact, alias, postal, seat, border, typo, sound, nominatim, unit]
      - name: source_file
        data_type: string
        description: The file under `places.gazetteer` that it is from.
      - name: reason
        data_type: string
        description: Why it won, lost or was refused.
        data_tests: [not_null]
