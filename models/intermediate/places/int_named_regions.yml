models:
  - name: int_named_regions
    description: >
      One row per scope and country or first-level unit that accounts for most of its
      names. Georgia has two rows, and a scope that names neither has one for anywhere.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [scope_key, country, admin1_id]}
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
        description: The country; NULL for anywhere.
        data_tests:
          - relationships:
              arguments: {to: "source('gazetteer', 'units')", field: unit_id}
      - name: admin1_id
        data_type: string
        description: The first-level unit, if one is named.
        data_tests:
          - relationships:
              arguments: {to: "source('gazetteer', 'units')", field: unit_id}
      - name: depths
        data_type: integer
        description: >
          The names that it accounts for: a bit for each of the scope's columns, from 2
          for `country`.
      - name: own_depth
        data_type: integer
        description: The position of the column that names the region itself.
      - name: link
        data_type: string
        description: How that name fits it.
        data_tests:
          - accepted_values:
              arguments: {values: [main, alias, stem, capital, sound, typo]}
      - name: is_exact
        data_type: boolean
        description: Whether that takes no guess.
      - name: is_finest
        data_type: boolean
        description: Whether the scope's finest name names it.
      - name: is_only_finest
        data_type: boolean
        description: Whether no coarser name does.
      - name: is_second_choice
        data_type: boolean
        description: Whether it is only what remains if a guessed region is wrong.
      - name: names_country
        data_type: boolean
        description: Whether the scope has the country's own name.
      - name: sovereign
        data_type: string
        description: The country or, for a territory, its sovereign.
