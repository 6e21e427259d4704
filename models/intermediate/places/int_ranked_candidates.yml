models:
  - name: int_ranked_candidates
    description: >
      One row per location without coordinates and candidate, ranked in the light of its
      list and the study's area.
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
              arguments: {to: "ref('int_locations')", field: place_key}
      - name: rank
        data_type: integer
        description: From 1 for the best; refused candidates come last.
        data_tests: [not_null]
      - name: is_chosen
        data_type: boolean
        description: Whether it is first and not refused.
        data_tests: [not_null]
      - name: reason
        data_type: string
        description: Why it won, lost or was refused.
        data_tests: [not_null]
      - name: is_refused
        data_type: boolean
        description: Whether it would not do even alone.
      - name: scope_key
        data_type: integer
        description: The names around a place's own.
        data_tests:
          - not_null
          - relationships:
              arguments: {to: "ref('int_readings')", field: scope_key}
      - name: town_id
        data_type: bigint
        description: '{{ doc("town_id") }}'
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
      - name: country
        data_type: string
        description: '{{ doc("country") }}'
      - name: admin1_id
        data_type: string
        description: Its first-level unit.
        data_tests:
          - relationships:
              arguments: {to: "source('gazetteer', 'units')", field: unit_id}
      - name: admin2_id
        data_type: string
        description: Its second-level unit.
        data_tests:
          - relationships:
              arguments: {to: "source('gazetteer', 'units')", field: unit_id}
      - name: knows_units
        data_type: boolean
        description: >
          Whether the gazetteer has its units, so that its point need not tell them.
      - name: population
        data_type: bigint
        description: Its people, or 0 if unknown.
      - name: source_file
        data_type: string
        description: The file under `places.gazetteer` that it is from.
      - name: method
        data_type: string
        description: '{{ doc("method") }}'
        data_tests:
          - accepted_values:
              arguments:
                values: [override, gold, gazetteer, exact, alias, postal, seat, border, typo, sound, nominatim, unit]
          - not_null
      - name: is_in_area
        data_type: boolean
        description: Whether it lies in the area that settles homonyms.
      - name: is_ambiguous
        data_type: boolean
        description: '{{ doc("is_ambiguous") }}'
      - name: doubt
        data_type: string
        description: '{{ doc("doubt") }}'
