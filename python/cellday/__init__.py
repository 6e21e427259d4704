"""Score machine-coded event lists against a curated one, in space and time."""
