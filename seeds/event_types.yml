seeds:
  - name: event_types
    description: >
      One row per scheme and source type: how publishers' event types map to the shared
      ones. Every run loads it anew, so an edit counts from the next.
      A value that is not listed stays as it is, folded for case and spacing.
    config:
      column_types:
        scheme: varchar
        source_type: varchar
        type: varchar
        family: varchar
        meaning: varchar
    data_tests:
      - unique_key:
          arguments: {columns: [scheme, source_type]}
    columns:
      - name: scheme
        description: >
          The coding scheme, which a format names under `type_schemes`. `words` serves
          ACLED, plain tables and any column without a scheme.
      - name: source_type
        description: >
          The value in the file, in any case. `?` stands for one character and `*` for
          any number; an exact value comes before a pattern.
      - name: type
        description: >
          The shared type, such as protest, riot, battle or assault. If blank, the value
          stays as it is.
      - name: family
        description: >
          The kind of event, which sets a study's scope: `demonstration`, `violence`, or
          one for each of a publisher's other types.
        data_tests: [not_null]
      - name: meaning
        description: What the value means to its publisher, or whose value it is.
