models:
  - name: int_tallies
    description: One row per data set, status and type.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [dataset, status, type]}
    columns:
      - name: dataset
        data_type: string
        description: '{{ doc("dataset") }}'
      - name: status
        data_type: string
        description: '{{ doc("status") }}'
      - name: type
        data_type: string
        description: '{{ doc("type") }}'
      - name: family
        data_type: string
        description: '{{ doc("family") }}'
      - name: row_count
        data_type: bigint
        description: How many events.
      - name: first_date
        data_type: date
        description: Their earliest date.
      - name: last_date
        data_type: date
        description: Their latest date.
      - name: list_type_key
        data_type: integer
        description: '{{ doc("list_type_key") }}'
