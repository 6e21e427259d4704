models:
  - name: int_names
    description: One row per distinct set of written names, and per override.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [name_key]}
    columns:
      - name: name_key
        data_type: bigint
        description: Its first `place_key`, or an override's row made negative.
        data_tests: [not_null]
      - name: is_looked_up
        data_type: boolean
        description: Whether its rows lack coordinates.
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
