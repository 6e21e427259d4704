# These name the result tables directly, without `ref`, so that each can be pasted into
# any SQL client that has cellday.duckdb open.
analyses:
  - name: who_beats_whom
    description: >
      One row per two systems, the one ahead first, with the paired 95% interval of its
      lead in matching F1. `is_clear` is NULL where there is no interval.
  - name: recall_by_town_size
    description: >
      One row per system, rule and size of town, smallest first. Each size has its own
      maximum matching.
  - name: weakest_regions
    description: >
      For each system and rule, the ten first-level units with the most gold events that
      it cannot match.
  - name: misses_by_cause
    description: >
      One row per system, rule, list and cause, with its share of that list's unmatched
      events.
  - name: missed_events
    description: >
      One row per system and gold event that the stored matching of the first rule leaves
      out, with the system's nearest event and both rows' numbers.
  - name: found_by_one_lost_by_another
    description: >
      One row per gold event, system that matches it and system that does not, in the
      stored matching of the first rule. With the cause `already_taken`, the second
      system may only have spent its report on a neighbouring gold event.
  - name: found_by_no_system
    description: >
      One row per cell-day that only the gold list has: what the systems' sources may
      never have covered.
  - name: gaps_in_the_gold_list
    description: >
      One row per cell-day that two or more systems have and the gold list lacks: where to
      look for events that it overlooked.
  - name: reporting_delay
    description: >
      One row per system with a defined correlation: the shift of its dates that fits the
      gold list best.
  - name: doubtful_places
    description: >
      One row per place name that was not found or was ambiguous, commonest first: the
      candidates for a file of overrides.
  - name: capture_histories
    description: >
      For an integration: one row per combination of sources, with a 0 or 1 for each
      source and the number of events, as capture-recapture packages take them.
