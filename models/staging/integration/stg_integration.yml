models:
  - name: stg_integration
    description: >
      One row with the rule of an integration, and none for a study that scores.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [km]}
    columns:
      - name: km
        data_type: double
        description: The largest distance between two records of an event.
      - name: days
        data_type: integer
        description: The largest gap between the dates of two records of an event.
      - name: taxonomies
        data_type: string
        description: The taxonomies' names; NULL if there are none.
