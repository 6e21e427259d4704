"""What `cellday check` finds in a file, before any scoring."""
