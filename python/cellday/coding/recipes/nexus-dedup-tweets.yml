# NexusDdpl (section 4.4) with the looser threshold that short texts need.
extends: nexus-dedup
thin:
  dedupe: {text_distance: 0.3}
