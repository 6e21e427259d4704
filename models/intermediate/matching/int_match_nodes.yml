models:
  - name: int_match_nodes
    description: >
      One row per timing and node: the scored events of a data set that share place,
      type and dates.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [timing, node_key]}
    columns:
      - name: timing
        data_type: string
        description: '{{ doc("timing") }}'
      - name: node_key
        data_type: bigint
        description: '{{ doc("node_key") }}'
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: list_type_key
        data_type: integer
        description: '{{ doc("list_type_key") }}'
      - name: place_key
        data_type: bigint
        description: '{{ doc("place_key") }}'
      - name: first_day
        data_type: integer
        description: '{{ doc("first_day") }}'
      - name: last_day
        data_type: integer
        description: '{{ doc("last_day") }}'
      - name: event_count
        data_type: bigint
        description: How many events the node stands for.
      - name: type_code
        data_type: integer
        description: '{{ doc("type_code") }}'
      - name: admin1_code
        data_type: integer
        description: '{{ doc("admin1_code") }}'
      - name: admin2_code
        data_type: integer
        description: '{{ doc("admin2_code") }}'
      - name: x
        data_type: double
        description: '{{ doc("x") }}'
      - name: 'y'
        data_type: double
        description: '{{ doc("y") }}'
      - name: z
        data_type: double
        description: '{{ doc("z") }}'
