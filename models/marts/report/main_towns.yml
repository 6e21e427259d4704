models:
  - name: main_towns
    description: >
      One row per town that is the most populous of its cell or zone, or among the
      area's 5,000 most populous. They come from the gazetteer, not from the events.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [rank]}
    columns:
      - name: rank
        data_type: bigint
        description: Its position in the area by population, from 1.
      - name: town
        data_type: string
        description: The town's name.
        data_tests: [not_null]
      - name: admin1
        data_type: string
        description: The name of its first-level unit.
      - name: country
        data_type: string
        description: Its country's ISO 3166 alpha-2 code.
      - name: latitude
        data_type: double
        description: Degrees north.
      - name: longitude
        data_type: double
        description: Degrees east.
      - name: population
        data_type: bigint
        description: Its people.
      - name: gid
        data_type: bigint
        description: '{{ doc("gid") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('grid_cells'), field: gid}
