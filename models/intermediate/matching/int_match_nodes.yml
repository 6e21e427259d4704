models:
  - name: int_match_nodes
    description: >
      One row per timing and node: the scored events of a data set that share place,
      type, dates, deaths and actor.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [node_key]}
    columns:
      - name: timing
        data_type: string
        description: '{{ doc("timing") }}'
      - name: node_key
        data_type: bigint
        description: '{{ doc("node_key") }}'
      - name: first_event_key
        data_type: bigint
        description: Its first event.
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: list_type_key
        data_type: integer
        description: '{{ doc("list_type_key") }}'
      - name: place_key
        data_type: bigint
        description: '{{ doc("place_key") }}'
      - name: deaths
        data_type: bigint
        description: Each event's deaths, or -1.
      - name: actor_code
        data_type: bigint
        description: Equal where the actors are written alike, or -1.
      - name: own_key
        data_type: bigint
        description: Under `each_event` the node's only event, else 0.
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
