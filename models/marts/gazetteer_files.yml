models:
  - name: gazetteer_files
    description: One row per file under the study's `places.gazetteer`.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [name, sha256]}
    columns:
      - name: name
        data_type: string
        description: The file's name.
      - name: kind
        data_type: string
        description: A GeoNames `dump`, or another `table`.
        data_tests:
          - accepted_values:
              arguments: {values: [dump, table]}
      - name: countries
        data_type: string
        description: The countries of its places, parted by spaces.
      - name: place_count
        data_type: bigint
        description: How many places it gave.
      - name: dump_date
        data_type: date
        description: The day of the latest change that a dump records.
      - name: sha256
        data_type: string
        description: The file's checksum.
