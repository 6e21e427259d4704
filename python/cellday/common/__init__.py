"""Plumbing that several steps share. Nothing here imports from a step."""
