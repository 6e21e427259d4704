"""Maximum one-to-one matching of system events with gold events."""
