models:
  - name: int_place_groups
    description: >
      One row per type and place of the scored events, with the groups that they fall
      in.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [list_type_key, place_key]}
    columns:
      - name: list_type_key
        data_type: integer
        description: '{{ doc("list_type_key") }}'
      - name: place_key
        data_type: bigint
        description: '{{ doc("place_key") }}'
      - name: type
        data_type: string
        description: The type, if among the 50 commonest.
      - name: admin1
        data_type: string
        description: The first-level unit with its country.
      - name: town_population
        data_type: string
        description: The town's size class.
      - name: precision
        data_type: string
        description: '{{ doc("place_precision") }}'
