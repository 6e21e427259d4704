models:
  - name: stg_study
    description: >
      One row: the study named by CELLDAY_STUDY, checked, or else the demo.
    data_tests:
      - unique_key:
          arguments: {columns: [cellday_version]}
    columns:
      - name: title
        data_type: string
        description: '{{ doc("title") }}'
      - name: settings
        data_type: string
        description: '{{ doc("settings") }}'
      - name: cellday_version
        data_type: string
        description: '{{ doc("cellday_version") }}'
