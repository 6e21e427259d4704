models:
  - name: int_placed_rows
    description: >
      One row per kept input row, with its place and cell. Not stored: the models that
      read it would write the same rows twice.
  - name: int_timed_events
    description: >
      One row per timing and scored event, with the columns that identify its node. Not
      stored.
