"""Checking by eye: sheets of pairs to judge, and what the verdicts show."""
