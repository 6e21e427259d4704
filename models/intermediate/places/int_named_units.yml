models:
  - name: int_named_units
    description: >
      One row per region of a scope and district in it that the scope's other names best
      fit, if any does. A district is a second-level unit, a former or lesser unit, or
      the town that one is named for.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [scope_key, country, admin1_id, district_id, district, latitude, longitude, is_second_choice]}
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
      - name: region_link
        data_type: string
        description: >
          `link` of `int_named_regions`.
      - name: is_exact
        data_type: boolean
        description: Whether the region takes no guess.
      - name: is_second_choice
        data_type: boolean
        description: Whether it is only what remains if a guessed region is wrong.
      - name: is_region_finest
        data_type: boolean
        description: Whether the scope's finest name names the region.
      - name: is_region_only_finest
        data_type: boolean
        description: Whether no coarser name does.
      - name: region_name_count
        data_type: integer
        description: How many of the scope's names the region accounts for.
      - name: district_id
        data_type: string
        description: The district, unless it is a town.
        data_tests:
          - relationships:
              arguments: {to: "source('gazetteer', 'units')", field: unit_id}
      - name: district
        data_type: string
        description: Its name.
      - name: district_level
        data_type: string
        description: What it is.
        data_tests:
          - accepted_values:
              arguments: {values: [admin2, other, town]}
      - name: district_role
        data_type: string
        description: The column of `int_readings` that names it.
      - name: district_admin1_id
        data_type: string
        description: The first-level unit that it is in.
      - name: district_population
        data_type: bigint
        description: The people in its known towns.
      - name: is_district_exact
        data_type: boolean
        description: Whether it has the very name.
      - name: is_district_finest
        data_type: boolean
        description: Whether that is the scope's finest name.
      - name: is_third_level
        data_type: boolean
        description: Whether the state's column names a district, and this is a part of it.
      - name: is_district_wide
        data_type: boolean
        description: Whether it is too wide for its middle to stand for a town.
      - name: reach_km
        data_type: double
        description: How far outside its box a town may lie and still be the one meant.
      - name: is_district_large
        data_type: boolean
        description: >
          Whether it is as large as a state, so that its middle stands for no town.
      - name: latitude
        data_type: double
        description: The district's central point, if known.
      - name: longitude
        data_type: double
        description: The district's central point, if known.
      - name: west
        data_type: double
        description: The box round what is known of it.
      - name: south
        data_type: double
        description: That box.
      - name: east
        data_type: double
        description: That box.
      - name: north
        data_type: double
        description: That box.
      - name: has_unknown_name
        data_type: boolean
        description: >
          Whether a name is left over that nothing finer than a country makes up for.
