models:
  - name: int_overrides
    description: One row per correction in the study's `places.overrides`.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [source_row]}
    columns:
      - name: source_row
        data_type: bigint
        description: The row in that file.
        data_tests: [not_null]
      - name: city
        data_type: string
        description: The town as written.
      - name: admin2
        data_type: string
        description: The second-level unit as written.
      - name: admin1
        data_type: string
        description: The first-level unit as written.
      - name: country
        data_type: string
        description: The country as written.
      - name: place
        data_type: string
        description: '{{ doc("place") }}'
      - name: latitude
        data_type: double
        description: Where the name goes; NULL keeps it unplaced.
      - name: longitude
        data_type: double
        description: '{{ doc("longitude") }}'
      - name: precision
        data_type: string
        description: How exact the point is, if the file says.
        data_tests:
          - accepted_values:
              arguments: {values: [coordinates, city, admin2, admin1, country]}
