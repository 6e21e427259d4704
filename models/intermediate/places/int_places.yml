models:
  - name: int_places
    description: >
      One row per distinct location, resolved to a point and administrative units.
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
              arguments: {to: ref('int_locations'), field: place_key}
      - name: latitude
        data_type: double
        description: '{{ doc("latitude") }}'
      - name: longitude
        data_type: double
        description: '{{ doc("longitude") }}'
      - name: x
        data_type: double
        description: '{{ doc("x") }}'
      - name: 'y'
        data_type: double
        description: '{{ doc("y") }}'
      - name: z
        data_type: double
        description: '{{ doc("z") }}'
      - name: precision
        data_type: string
        description: '{{ doc("place_precision") }}'
        data_tests:
          - accepted_values:
              arguments: {values: [coordinates, city, admin2, admin1, country]}
      - name: precision_rank
        data_type: integer
        description: The precision, from 0 for coordinates to 4 for country.
      - name: city
        data_type: string
        description: The town, for a row that gives none.
      - name: admin2
        data_type: string
        description: The second-level unit, for a row that gives none.
      - name: admin1
        data_type: string
        description: The first-level unit, for a row that gives none.
      - name: country
        data_type: string
        description: The country that the row names, or else that of its place.
        data_tests:
          - relationships:
              arguments: {to: 'source(''gazetteer'', ''units'')', field: unit_id}
      - name: named_country
        data_type: string
        description: >
          The country that the row itself names, also if its place is not found.
        data_tests:
          - relationships:
              arguments: {to: 'source(''gazetteer'', ''units'')', field: unit_id}
      - name: admin1_id
        data_type: string
        description: The first-level unit that the row names, or else that of its place.
        data_tests:
          - relationships:
              arguments: {to: 'source(''gazetteer'', ''units'')', field: unit_id}
      - name: admin1_name
        data_type: string
        description: The gazetteer's name for that unit.
      - name: named_admin1_code
        data_type: integer
        description: >
          The code on which names agree, where the row itself names the unit.
      - name: named_admin2_code
        data_type: integer
        description: >
          The code on which names agree, where the row itself names the unit.
      - name: point_country
        data_type: string
        description: >
          The country that the point lies in or up to 50 km off, whatever the row says.
        data_tests:
          - relationships:
              arguments: {to: 'source(''gazetteer'', ''units'')', field: unit_id}
      - name: point_admin1_code
        data_type: integer
        description: >
          The first-level unit that the point lies in, whatever the row says. It is a
          `unit_key` of the gazetteer, so it does not compare with `named_admin1_code`.
      - name: point_admin2_code
        data_type: integer
        description: >
          Likewise the second-level unit, which is that of the nearest town within 50
          km.
      - name: town_id
        data_type: bigint
        description: '{{ doc("town_id") }}'
        data_tests:
          - relationships:
              arguments: {to: 'source(''gazetteer'', ''towns'')', field: town_id}
      - name: town_population
        data_type: bigint
        description: '{{ doc("town_population") }}'
      - name: resolved_name
        data_type: string
        description: '{{ doc("resolved_name") }}'
      - name: method
        data_type: string
        description: '{{ doc("method") }}'
      - name: is_ambiguous
        data_type: boolean
        description: '{{ doc("is_ambiguous") }}'
        data_tests: [not_null]
      - name: doubt
        data_type: string
        description: '{{ doc("doubt") }}'
