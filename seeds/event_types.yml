seeds:
  - name: event_types
    description: >
      One row per scheme and source type: how publishers' event types map to the shared
      ones. The file reader opens this file itself, so an edit counts from the next run.
      A value that is not listed stays as it is, folded for case and spacing.
    config:
      column_types:
        scheme: varchar
        source_type: varchar
        type: varchar
        meaning: varchar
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
        description: The shared type, such as protest, riot, battle or assault.
      - name: meaning
        description: What the value means to its publisher, or whose value it is.
