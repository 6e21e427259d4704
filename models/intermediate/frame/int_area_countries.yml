models:
  - name: int_area_countries
    description: >
      One row per country of the area: as stated, as the gold list shows, or as the
      study's box or polygons touch.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [country]}
    columns:
      - name: country
        data_type: string
        description: '{{ doc("country") }}'
        data_tests: [not_null]
      - name: is_whole
        data_type: boolean
        description: >
          Whether all of it is in the area, as against what a box or polygon covers.
        data_tests: [not_null]
