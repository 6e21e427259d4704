models:
  - name: int_source_nodes
    description: >
      One row per set of a source's records that the rule cannot tell apart, so that a
      crowd is paired once.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [node_key]}
    columns:
      - name: node_key
        data_type: bigint
        description: The first of its records' consecutive numbers.
      - name: record_count
        data_type: bigint
        description: How many records it has.
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: first_day
        data_type: integer
        description: The date in days since 1970.
      - name: last_day
        data_type: integer
        description: The last of its days that count, at most 30 later.
      - name: type
        data_type: string
        description: '{{ doc("type") }}'
      - name: type_pole
        data_type: integer
        description: '{{ doc("type_pole") }}'
      - name: classes
        data_type: string
        description: >
          Its `class_key` in each taxonomy, parted by spaces; empty if there is no
          taxonomy.
      - name: x
        data_type: double
        description: '{{ doc("x") }}'
      - name: y
        data_type: double
        description: '{{ doc("y") }}'
      - name: z
        data_type: double
        description: '{{ doc("z") }}'
