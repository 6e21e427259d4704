"""The study frame: the days and the cells in which events are counted."""
