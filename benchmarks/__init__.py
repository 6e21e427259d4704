"""Whole processes, timed side by side. Run with `make bench`."""
