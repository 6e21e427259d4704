models:
  - name: places
    description: >
      One row per distinct place name given without coordinates, with what it resolved
      to.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [place_key]}
    columns:
      - name: place_key
        data_type: bigint
        description: '{{ doc("place_key") }}'
      - name: place
        data_type: string
        description: '{{ doc("place") }}'
      - name: city
        data_type: string
        description: The town as written.
      - name: admin2
        data_type: string
        description: The second-level unit as written.
      - name: admin1
        data_type: string
        description: The first-level unit as written.
      - name: country
        data_type: string
        description: The country as written.
      - name: resolved_name
        data_type: string
        description: '{{ doc("resolved_name") }}'
      - name: latitude
        data_type: double
        description: '{{ doc("latitude") }}'
      - name: longitude
        data_type: double
        description: '{{ doc("longitude") }}'
      - name: precision
        data_type: string
        description: '{{ doc("place_precision") }}'
      - name: method
        data_type: string
        description: '{{ doc("method") }}'
      - name: is_ambiguous
        data_type: boolean
        description: '{{ doc("is_ambiguous") }}'
      - name: row_count
        data_type: bigint
        description: How many rows give this name.
      - name: read_in
        data_type: string
        description: >
          The data set, for a name without a country. Its list's other rows help to say
          what such a name means, so it has a row for each list that gives it.
      - name: country_code
        data_type: string
        description: >
          The country of the place or, if none was found, the one that the row names or
          its list is about.
      - name: doubt
        data_type: string
        description: '{{ doc("doubt") }}'
