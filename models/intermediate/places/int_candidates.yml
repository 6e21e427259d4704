models:
  - name: int_candidates
    description: >
      One row per looked-up name and place that it could mean, judged by the name alone.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [name_key, resolved_name, latitude, longitude, precision]}
    columns:
      - name: name_key
        data_type: bigint
        description: The name.
        data_tests:
          - not_null
          - relationships:
              arguments: {to: "ref('int_names')", field: name_key}
      - name: reading
        data_type: integer
        description: The reading that found it.
      - name: scope_key
        data_type: integer
        description: The names around a place's own.
        data_tests:
          - not_null
          - relationships:
              arguments: {to: "ref('int_readings')", field: scope_key}
      - name: key
        data_type: string
        description: The gazetteer's spelling that fitted, or the unit's code.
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
      - name: step
        data_type: string
        description: The step of the search that found it.
        data_tests: [not_null]
      - name: step_rank
        data_type: integer
        description: That step's position. An earlier one always wins.
        data_tests: [not_null]
      - name: refusal
        data_type: string
        description: Why the place will not do; NULL if it will.
      - name: remoteness
        data_type: integer
        description: >
          How ill it fits the row's other names, from 0 inside the named district. An
          override's is below 0, so that it comes first within its step.
      - name: district_km
        data_type: double
        description: How far it is from that district.
      - name: size
        data_type: double
        description: >
          Its population, weighted by how likely people are to call it by this name.
      - name: is_weak
        data_type: boolean
        description: >
          Whether it rests on a code, alias or guess that no named unit bears out.
      - name: has_unknown_name
        data_type: boolean
        description: Whether a name around it is unknown.
      - name: names_region
        data_type: boolean
        description: Whether the row names its country or first-level unit.
