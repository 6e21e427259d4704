models:
  - name: int_source_pairs
    description: >
      One row per two nodes of different sources whose records may be one event.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [earlier_node_key, later_node_key]}
    columns:
      - name: earlier_node_key
        data_type: bigint
        description: The node with the lower key.
      - name: later_node_key
        data_type: bigint
        description: The node with the higher key.
      - name: taxonomy_distance
        data_type: double
        description: >
          The share of a taxonomy's levels that lie below the finest at which the two
          agree, averaged over the taxonomies.
      - name: day_gap
        data_type: integer
        description: Days between their spans.
      - name: start_gap
        data_type: integer
        description: Days between their first days.
      - name: distance_km
        data_type: double
        description: '{{ doc("distance_km") }}'
      - name: is_same_type
        data_type: boolean
        description: Whether they have one type.
