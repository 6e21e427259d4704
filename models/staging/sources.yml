sources:
  - name: reader
    description: >
      The study's event files in one shape, as `stg_files` reads them. They are Parquet
      in a folder beside the database, so that the database holds each row once, in
      `events`. `cellday score` removes the folder when it is done.
    tables:
      - name: rows
        description: >
          One row per input row that its file's `where` keeps. Besides these columns it
          has `source_file`, `source_row`, `event_id`, the dates, the location as written
          and the carried fields, which `events` and `int_locations` describe.
        config:
          meta: {external_location: "read_parquet('cellday.rows/[0-9]*.parquet')"}
        columns:
          - name: event_key
            description: '{{ doc("event_key") }}'
          - name: file_key
            description: '{{ doc("file_key") }}'
          - name: list_key
            description: '{{ doc("list_key") }}'
          - name: dataset_key
            description: '{{ doc("dataset_key") }}'
          - name: type_scheme
            description: '{{ doc("type_scheme") }}'
          - name: source_type
            description: '{{ doc("source_type") }}'
          - name: record_id
            description: The publisher's key for the record, where its format has one.
          - name: is_whole_record
            description: Whether a record has one row, so that a second is a duplicate.
          - name: attributes
            description: The columns under `keep`, as a map from name to text.

models:
  - name: stg_rows
    description: One row per input row that its file's `where` keeps. Not stored.
