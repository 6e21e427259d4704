models:
  - name: int_joined_records
    description: One row per record that is joined to an earlier one.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [record_number]}
    columns:
      - name: record_number
        data_type: bigint
        description: The record.
      - name: first_record_number
        data_type: bigint
        description: The first record of its event.
