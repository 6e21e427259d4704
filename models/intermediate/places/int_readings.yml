models:
  - name: int_readings
    description: >
      One row per name and way to read it, which tells the place's own name from those
      around it. A name that is not looked up has only its first reading.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [name_key, reading]}
    columns:
      - name: name_key
        data_type: bigint
        description: The name.
        data_tests:
          - not_null
          - relationships:
              arguments: {to: "ref('int_names')", field: name_key}
      - name: reading
        data_type: integer
        description: The reading's position, from 0 for the plainest.
        data_tests: [not_null]
      - name: kind
        data_type: string
        description: >
          `as_written` takes the first name for a town's, `unit` for a unit's, and
          `unit_as_town` for a unit's in the town's column. The others mend the name or
          look past a part of it.
        data_tests:
          - accepted_values:
              arguments:
                values: [as_written, unit, unit_as_town, respelled, brackets, near, joined, either, no_comma, after_street, after_venue]
      - name: name
        data_type: string
        description: The place's own name.
      - name: scope_key
        data_type: integer
        description: >
          Equal where the eight columns below are. Together they are the name's scope.
        data_tests: [not_null]
      - name: country
        data_type: string
        description: The country's column, as a code if it is a known name.
      - name: admin1
        data_type: string
        description: The first-level unit's column.
      - name: admin2
        data_type: string
        description: The second-level unit's column.
      - name: last_part
        data_type: string
        description: The last name in free text.
      - name: middle_part
        data_type: string
        description: The name before that.
      - name: first_part
        data_type: string
        description: The name before that again.
      - name: aside
        data_type: string
        description: A name in brackets, which need not be a place's.
      - name: near
        data_type: string
        description: A town that the place is said to be near.
