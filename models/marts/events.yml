models:
  - name: events
    description: >
      One row per input row that is not filtered. Every score uses those with the status
      `scored`.
    config:
      meta: {appends: true}
    data_tests:
      - unique_key:
          arguments: {columns: [event_key]}
    columns:
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
      - name: dataset
        data_type: string
        description: '{{ doc("dataset") }}'
      - name: status
        data_type: string
        description: '{{ doc("status") }}'
      - name: event_date
        data_type: date
        description: The day of the event, or its first.
      - name: end_date
        data_type: date
        description: '{{ doc("end_date") }}'
      - name: type
        data_type: string
        description: '{{ doc("type") }}'
      - name: city
        data_type: string
        description: '{{ doc("city") }}'
      - name: admin2
        data_type: string
        description: '{{ doc("admin2") }}'
      - name: admin1
        data_type: string
        description: '{{ doc("admin1") }}'
      - name: country
        data_type: string
        description: '{{ doc("country") }}'
      - name: latitude
        data_type: double
        description: '{{ doc("latitude") }}'
      - name: longitude
        data_type: double
        description: '{{ doc("longitude") }}'
      - name: precision
        data_type: string
        description: '{{ doc("place_precision") }}'
      - name: gid
        data_type: bigint
        description: '{{ doc("gid") }}'
      - name: town_population
        data_type: bigint
        description: '{{ doc("town_population") }}'
      - name: text
        data_type: string
        description: '{{ doc("text") }}'
      - name: url
        data_type: string
        description: '{{ doc("url") }}'
      - name: event_id
        data_type: string
        description: '{{ doc("event_id") }}'
      - name: source_list
        data_type: string
        description: '{{ doc("source_list") }}'
      - name: source_file
        data_type: string
        description: >
          The file that the row came from, with the member's name if an archive holds
          several.
      - name: source_row
        data_type: bigint
        description: '{{ doc("source_row") }}'
      - name: duplicate_of
        data_type: bigint
        description: '{{ doc("duplicate_of") }}'
      - name: place_key
        data_type: bigint
        description: '{{ doc("place_key") }}'
