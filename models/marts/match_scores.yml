models:
  - name: match_scores
    description: >
      One row per system and rule: the exact size of a maximum one-to-one matching.
    data_tests:
      - unique_key:
          arguments: {columns: [system, rule]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
      - name: rule
        data_type: string
        description: '{{ doc("rule") }}'
      - name: system_count
        data_type: bigint
        description: The system's scored events.
      - name: gold_count
        data_type: bigint
        description: The gold list's scored events.
      - name: match_count
        data_type: bigint
        description: Pairs in a maximum matching.
      - name: precision
        data_type: double
        description: '{{ doc("match_precision") }}'
      - name: recall
        data_type: double
        description: '{{ doc("match_recall") }}'
      - name: f1
        data_type: double
        description: '{{ doc("match_f1") }}'
