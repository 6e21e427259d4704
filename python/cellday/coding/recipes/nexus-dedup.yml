# NexusDdpl (section 4.4) for news. The threshold is the default sentence model's, not LASER's.
extends: nexus
thin:
  dedupe: {km: 2, days: 0, text_distance: 0.25}
