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
      - name: precision_rank
        data_type: integer
        description: The precision, from 0 for coordinates to 4 for country.
      - name: city
        data_type: string
        description: The town, where the row gives none.
      - name: admin2
        data_type: string
        description: The second-level unit, where the row gives none.
      - name: admin1
        data_type: string
        description: The first-level unit, where the row gives none.
      - name: country
        data_type: string
        description: '{{ doc("country") }}'
      - name: admin1_name
        data_type: string
        description: The gazetteer's name for the first-level unit.
      - name: admin1_code
        data_type: integer
        description: '{{ doc("admin1_code") }}'
      - name: admin2_code
        data_type: integer
        description: '{{ doc("admin2_code") }}'
      - name: town_id
        data_type: bigint
        description: '{{ doc("town_id") }}'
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
      - name: named_country
        data_type: string
        description: The country that the row itself names.
      - name: point_country
        data_type: string
        description: The country that the point lies in.
      - name: admin1_id
        data_type: string
        description: The gazetteer's first-level unit.
