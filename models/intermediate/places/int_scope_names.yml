models:
  - name: int_scope_names
    description: One row per scope and name in it, folded.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [scope_key, role]}
    columns:
      - name: scope_key
        data_type: integer
        description: The scope, as in `int_readings`.
      - name: role
        data_type: string
        description: The name's column in `int_readings`.
      - name: depth
        data_type: integer
        description: That column's position, from the coarsest.
      - name: is_finest
        data_type: boolean
        description: Whether the scope has no finer name.
      - name: name
        data_type: string
        description: As written.
      - name: words
        data_type: string
        description: As in `int_folded_names`.
      - name: key
        data_type: string
        description: As in `int_folded_names`.
      - name: town_stem
        data_type: string
        description: As in `int_folded_names`.
      - name: unit_stem
        data_type: string
        description: As in `int_folded_names`.
