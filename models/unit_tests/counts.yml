unit_tests:
  - name: hits_misses_and_false_alarms_are_counted_without_empty_cells
    model: count_pairs
    given:
      - input: ref('stg_datasets')
        rows: [{dataset: ours, is_gold: false}, {dataset: empty, is_gold: false}]
      - input: ref('int_calendar')
        rows: [{step_date: 2020-06-01, step: 0}]
      - input: ref('cell_days')
        rows:
          - {dataset: gold, gid: 1, event_date: 2020-06-01, event_count: 2}
          - {dataset: gold, gid: 2, event_date: 2020-06-01, event_count: 2}
          - {dataset: ours, gid: 2, event_date: 2020-06-01, event_count: 5}
          - {dataset: ours, gid: 3, event_date: 2020-06-01, event_count: 1}
    expect:
      rows:
        - {system: ours, gold_count: 2, system_count: 5, cell_count: 1}
        - {system: ours, gold_count: 2, system_count: 0, cell_count: 1}
        - {system: ours, gold_count: 0, system_count: 1, cell_count: 1}
        - {system: empty, gold_count: 2, system_count: 0, cell_count: 2}

  - name: weeks_gather_their_days_and_only_scored_events_count
    model: cell_days
    given:
      - input: ref('int_calendar')
        rows:
          - {event_date: 2020-06-06, step_date: 2020-06-01}
          - {event_date: 2020-06-07, step_date: 2020-06-01}
          - {event_date: 2020-06-08, step_date: 2020-06-08}
      - input: ref('events')
        rows:
          - {dataset: gold, gid: 1, event_date: 2020-06-06, status: scored}
          - {dataset: gold, gid: 1, event_date: 2020-06-07, status: scored}
          - {dataset: gold, gid: 1, event_date: 2020-06-07, status: duplicate}
          - {dataset: gold, gid: 1, event_date: 2020-06-08, status: scored}
    expect:
      rows:
        - {event_date: 2020-06-01, event_count: 2}
        - {event_date: 2020-06-08, event_count: 1}
