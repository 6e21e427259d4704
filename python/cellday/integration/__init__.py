"""One list out of several: which records of different sources are one event."""
