models:
  - name: int_source_records
    description: >
      One row per input row of an integration that `where` and `only_types` keep.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [record_number]}
    columns:
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
      - name: record_number
        data_type: bigint
        description: Its position by date, place and content, from 1.
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: place_key
        data_type: bigint
        description: '{{ doc("place_key") }}'
      - name: latitude
        data_type: double
        description: '{{ doc("latitude") }}'
      - name: longitude
        data_type: double
        description: '{{ doc("longitude") }}'
      - name: list_type_key
        data_type: integer
        description: '{{ doc("list_type_key") }}'
      - name: first_day
        data_type: integer
        description: The date in days since 1970.
      - name: last_day
        data_type: integer
        description: The last of its days that count, at most 30 later.
      - name: classes
        data_type: string
        description: >
          Its `class_key` in each taxonomy, parted by spaces; empty if there is no
          taxonomy.
      - name: unlisted_value
        data_type: string
        description: A taxonomy that does not list the record's value, with that value.
      - name: duplicate_of
        data_type: bigint
        description: '{{ doc("duplicate_of") }}'
      - name: status
        data_type: string
        description: '{{ doc("record_status") }}'
        data_tests:
          - not_null
          - accepted_values:
              arguments:
                values:
                  [filtered, duplicate, bad_date, bad_coordinates, no_location,
                   place_not_found, not_in_taxonomy, compared]
