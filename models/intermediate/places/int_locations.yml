models:
  - name: int_locations
    description: One row per distinct location, as the files give it.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [place_key]}
    columns:
      - name: place_key
        data_type: bigint
        description: '{{ doc("place_key") }}'
        data_tests: [not_null]
      - name: latitude
        data_type: double
        description: '{{ doc("latitude") }}'
      - name: longitude
        data_type: double
        description: '{{ doc("longitude") }}'
      - name: has_bad_coordinates
        data_type: boolean
        description: '{{ doc("has_bad_coordinates") }}'
      - name: city
        data_type: string
        description: '{{ doc("city") }}'
      - name: admin2
        data_type: string
        description: '{{ doc("admin2") }}'
      - name: admin1
        data_type: string
        description: '{{ doc("admin1") }}'
      - name: country
        data_type: string
        description: The country as the file gives it.
      - name: place
        data_type: string
        description: '{{ doc("place") }}'
      - name: precision
        data_type: string
        description: The publisher's own precision, if it gives one.
      - name: dataset_key
        data_type: integer
        description: >
          The data set, for a name without coordinates or a country: its list's other
          rows help to say what it means.
      - name: row_count
        data_type: bigint
        description: How many rows give this location.
      - name: gold_count
        data_type: bigint
        description: How many of them are in the gold list.
