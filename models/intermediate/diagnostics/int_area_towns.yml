models:
  - name: int_area_towns
    description: One row per town of the area whose people count towards a total.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [town_id]}
    columns:
      - name: town_id
        data_type: bigint
        description: The town, in the source `gazetteer.towns`.
      - name: gid
        data_type: bigint
        description: '{{ doc("gid") }}'
        data_tests: [not_null]
      - name: population
        data_type: bigint
        description: Its people.
        data_tests: [not_null]
      - name: rank
        data_type: bigint
        description: Its position by population, from 1.
        data_tests: [not_null]
