models:
  - name: int_compared_events
    description: >
      One row per dated and placed event of the data sets that look for repeats.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [event_key]}
    columns:
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
      - name: list_key
        data_type: integer
        description: '{{ doc("list_key") }}'
      - name: day
        data_type: integer
        description: The date in days since 1970.
      - name: latitude
        data_type: double
        description: '{{ doc("latitude") }}'
      - name: longitude
        data_type: double
        description: '{{ doc("longitude") }}'
      - name: town_id
        data_type: bigint
        description: '{{ doc("town_id") }}'
      - name: precision
        data_type: string
        description: '{{ doc("place_precision") }}'
      - name: city
        data_type: string
        description: '{{ doc("city") }}'
      - name: names_city
        data_type: boolean
        description: Whether the row itself names its town.
      - name: admin1
        data_type: string
        description: '{{ doc("admin1") }}'
      - name: country
        data_type: string
        description: '{{ doc("country") }}'
      - name: type
        data_type: string
        description: '{{ doc("type") }}'
      - name: type_pole
        data_type: integer
        description: '{{ doc("type_pole") }}'
      - name: text
        data_type: string
        description: Its description, for `text_distance`.
      - name: url
        data_type: string
        description: Its sources, which may show it to be a repeat.
