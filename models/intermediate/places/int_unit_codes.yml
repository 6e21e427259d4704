models:
  - name: int_unit_codes
    description: >
      One row per scope and country in which its names have a meaning of their own, and
      one with no country for any other, with the codes on which admin names agree.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [scope_key, country]}
    columns:
      - name: scope_key
        data_type: integer
        description: The names around a place's own.
        data_tests:
          - not_null
          - relationships:
              arguments: {to: "ref('int_readings')", field: scope_key}
      - name: country
        data_type: string
        description: Where the place turns out to lie.
      - name: named_country
        data_type: string
        description: The country that the scope then names.
        data_tests:
          - relationships:
              arguments: {to: "source('gazetteer', 'units')", field: unit_id}
      - name: admin1_id
        data_type: string
        description: The first-level unit that it then names.
        data_tests:
          - relationships:
              arguments: {to: "source('gazetteer', 'units')", field: unit_id}
      - name: admin1_code
        data_type: integer
        description: Equal where first-level names agree; NULL if none is given.
      - name: admin2_code
        data_type: integer
        description: Equal where second-level names agree; NULL if none is given.
