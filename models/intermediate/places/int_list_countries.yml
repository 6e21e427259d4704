models:
  - name: int_list_countries
    description: >
      One row per list and country that it is about, as its unambiguous rows show, and
      one per country of the study's stated area.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [list, country]}
    columns:
      - name: list
        data_type: string
        description: >
          `gold`, a system's `dataset_key`, or `area`.
        data_tests: [not_null]
      - name: country
        data_type: string
        description: '{{ doc("country") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: "source('gazetteer', 'units')", field: unit_id}
      - name: row_count
        data_type: bigint
        description: How many of the list's rows surely lie in it.
      - name: is_confined
        data_type: boolean
        description: >
          Whether these countries hold four in five such rows, so that weak readings
          stay in them.
      - name: is_in_area
        data_type: boolean
        description: Whether it belongs to the area that settles homonyms.
