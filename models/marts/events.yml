models:
  - name: events
    description: >
      One row per input row that is not filtered. Every score uses those with the status
      `scored`.
    config: {materialized: typed_table, meta: {distributed: true}}
    data_tests:
      - unique_key:
          arguments: {columns: [event_key]}
    columns:
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
        data_tests: [not_null]
      - name: dataset
        data_type: string
        description: '{{ doc("dataset") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('stg_datasets'), field: dataset}
      - name: status
        data_type: string
        description: '{{ doc("status") }}'
        data_tests:
          - not_null
          - accepted_values:
              arguments:
                values:
                  [duplicate, bad_date, outside_period, bad_coordinates, no_location,
                   place_not_found, outside_area, outside_scope, scored]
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
        data_tests:
          - accepted_values:
              arguments: {values: [coordinates, city, admin2, admin1, country]}
      - name: gid
        data_type: bigint
        description: '{{ doc("gid") }}'
      - name: town_population
        data_type: bigint
        description: '{{ doc("town_population") }}'
      - name: text
        data_type: string
        description: The event's description.
        config: {meta: {carried: true}}
      - name: url
        data_type: string
        description: The event's source or sources.
        config: {meta: {carried: true}}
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
        data_tests:
          - relationships:
              arguments: {to: ref('events'), field: event_key}
      - name: place_key
        data_type: bigint
        description: '{{ doc("place_key") }}'
      - name: date_slack_days
        data_type: integer
        description: '{{ doc("date_slack_days") }}'
      - name: actor
        data_type: string
        description: Who acted; several are parted by semicolons.
        config: {meta: {carried: true}}
      - name: target
        data_type: string
        description: Who was acted on, or the other side.
        config: {meta: {carried: true}}
      - name: deaths
        data_type: bigint
        description: '{{ doc("deaths") }}'
        config: {meta: {carried: true}}
      - name: subtype
        data_type: string
        description: The publisher's finer type, as it is written.
        config: {meta: {carried: true}}
      - name: confidence
        data_type: double
        description: '{{ doc("confidence") }}'
        config: {meta: {carried: true}}
