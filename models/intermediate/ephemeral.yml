# These are not stored: each would write every row once more.
models:
  - name: int_kept_rows
    description: One row per input row that `where` and `only_types` keep, with its type.
  - name: int_placed_rows
    description: One row per kept input row, with its place and its cell or zone.
