models:
  - name: int_scoped_readings
    description: >
      One row per reading of a looked-up name and row of `int_named_units` for the names
      around it, with its own name folded.
  - name: int_town_matches
    description: >
      One row per reading and gazetteer town that its name fits: whole, by its stem,
      with a typo, by sound or but for a word.
  - name: int_town_candidates
    description: >
      The towns and gold points that a reading may mean, each held against the names
      around it. Part of `int_candidates`.
  - name: int_unit_candidates
    description: >
      The units that a reading may mean or fall back on. Part of `int_candidates`.
  - name: int_namesake_candidates
    description: >
      The districts that bear the name of a town that is not found. Part of
      `int_candidates`.
  - name: int_override_candidates
    description: The overrides that fit a name. Part of `int_candidates`.
