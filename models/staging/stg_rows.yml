models:
  - name: stg_rows
    description: >
      One row per input row that the reader keeps, and one per file, without a key, that
      closes it.
    config:
      meta: {appends: true}
    data_tests:
      - unique_key:
          arguments: {columns: [file_key, event_key]}
    columns:
      - name: event_key
        data_type: bigint
        description: '{{ doc("event_key") }}'
      - name: file_key
        data_type: integer
        description: '{{ doc("file_key") }}'
      - name: dataset_key
        data_type: integer
        description: '{{ doc("dataset_key") }}'
      - name: source_file
        data_type: string
        description: The archive and its member, if it holds several.
      - name: source_row
        data_type: bigint
        description: '{{ doc("source_row") }}'
      - name: event_id
        data_type: string
        description: '{{ doc("event_id") }}'
      - name: has_publisher_id
        data_type: boolean
        description: Whether the id is a publisher's, unique across downloads.
      - name: event_date
        data_type: date
        description: The date, or NULL if it cannot be read.
      - name: end_date
        data_type: date
        description: '{{ doc("end_date") }}'
      - name: latitude
        data_type: double
        description: '{{ doc("latitude") }}'
      - name: longitude
        data_type: double
        description: '{{ doc("longitude") }}'
      - name: has_bad_coordinates
        data_type: boolean
        description: '{{ doc("has_bad_coordinates") }}'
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
        description: The country as the file gives it.
      - name: place
        data_type: string
        description: '{{ doc("place") }}'
      - name: precision
        data_type: string
        description: The publisher's own precision, if it gives one.
      - name: type
        data_type: string
        description: '{{ doc("type") }}'
      - name: text
        data_type: string
        description: '{{ doc("text") }}'
      - name: url
        data_type: string
        description: '{{ doc("url") }}'
      - name: format
        data_type: string
        description: On a closing row, what the file was read as.
      - name: sha256
        data_type: string
        description: On a closing row, the SHA-256 of the file's bytes.
      - name: filtered_count
        data_type: bigint
        description: On a closing row, how many rows the reader left out.
