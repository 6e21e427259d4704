models:
  - name: int_gold_counts
    description: >
      One row per day, cell, country and family of the gold list, repeats aside: all
      that the default frame follows.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [event_date, gid, prio_gid, point_country, family]}
    columns:
      - name: event_date
        data_type: date
        description: '{{ doc("event_date") }}'
        data_tests: [not_null]
      - name: gid
        data_type: bigint
        description: '{{ doc("gid") }}'
      - name: prio_gid
        data_type: bigint
        description: The half-degree cell; NULL for rows that have no place.
      - name: point_country
        data_type: string
        description: The country that the point lies in.
      - name: family
        data_type: string
        description: '{{ doc("family") }}'
      - name: event_count
        data_type: bigint
        description: How many gold rows.
