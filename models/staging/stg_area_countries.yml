models:
  - name: stg_area_countries
    description: One row per country of the study's `area.countries`.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [country]}
    columns:
      - name: country
        data_type: string
        description: '{{ doc("country") }}'
