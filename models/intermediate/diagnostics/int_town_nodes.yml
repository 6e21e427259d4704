models:
  - name: int_town_nodes
    description: >
      One row per event of the list `largest_towns`: each day, as many as the gold list
      has, one in each of the area's most populous towns.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [node_key]}
    columns:
      - name: timing
        data_type: string
        description: '{{ doc("timing") }}'
      - name: node_key
        data_type: bigint
        description: The event's number.
      - name: dataset_key
        data_type: integer
        description: -1, as the list is no data set.
      - name: event_date
        data_type: date
        description: '{{ doc("event_date") }}'
      - name: gid
        data_type: bigint
        description: '{{ doc("gid") }}'
      - name: event_count
        data_type: bigint
        description: How many events it stands for.
      - name: first_day
        data_type: integer
        description: '{{ doc("first_day") }}'
      - name: last_day
        data_type: integer
        description: '{{ doc("last_day") }}'
      - name: type_code
        data_type: integer
        description: '{{ doc("type_code") }}'
      - name: type_pole
        data_type: integer
        description: '{{ doc("type_pole") }}'
      - name: vagueness
        data_type: integer
        description: '{{ doc("vagueness") }}'
      - name: admin1_name_code
        data_type: integer
        description: '{{ doc("admin1_name_code") }}'
      - name: admin1_unit_code
        data_type: integer
        description: '{{ doc("admin1_unit_code") }}'
      - name: admin2_name_code
        data_type: integer
        description: '{{ doc("admin2_name_code") }}'
      - name: admin2_unit_code
        data_type: integer
        description: '{{ doc("admin2_unit_code") }}'
      - name: x
        data_type: double
        description: '{{ doc("x") }}'
      - name: 'y'
        data_type: double
        description: '{{ doc("y") }}'
      - name: z
        data_type: double
        description: '{{ doc("z") }}'
      - name: own_key
        data_type: bigint
        description: 0, as its events have no keys and no fields.
