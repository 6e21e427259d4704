models:
  - name: list_overlaps
    description: >
      One row per two lists of a merge with `drop_repeats`, over their placed events in
      the period.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [dataset, earlier_list, later_list]}
    columns:
      - name: dataset
        data_type: string
        description: '{{ doc("dataset") }}'
      - name: earlier_list
        data_type: string
        description: The list named first.
      - name: later_list
        data_type: string
        description: The list named later.
      - name: earlier_count
        data_type: bigint
        description: The earlier list's events.
      - name: later_count
        data_type: bigint
        description: The later list's events.
      - name: shared_count
        data_type: bigint
        description: The most that pair one to one, by place and by date or URL.
      - name: earlier_share
        data_type: double
        description: The share of the earlier list that is paired.
      - name: later_share
        data_type: double
        description: The share of the later list that is paired.
