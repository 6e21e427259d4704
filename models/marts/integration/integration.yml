models:
  - name: integration
    description: One row with an integration's rule and totals.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [cellday_version]}
    columns:
      - name: title
        data_type: string
        description: '{{ doc("title") }}'
      - name: km
        data_type: double
        description: The largest distance between two records of an event.
      - name: days
        data_type: integer
        description: The largest gap between the dates of two records of an event.
      - name: taxonomies
        data_type: string
        description: The taxonomies' names; NULL if there are none.
      - name: source_count
        data_type: integer
        description: How many sources were integrated.
      - name: record_count
        data_type: bigint
        description: Their records, less filtered rows and duplicates.
      - name: event_count
        data_type: bigint
        description: The events that these records make.
      - name: start_date
        data_type: date
        description: The first event's date.
      - name: end_date
        data_type: date
        description: The last event's date.
      - name: cellday_version
        data_type: string
        description: '{{ doc("cellday_version") }}'
      - name: settings
        data_type: string
        description: '{{ doc("settings") }}'
