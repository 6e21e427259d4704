"""The study and its files as the rows of the staging models."""
