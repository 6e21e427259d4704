"""Events that a study asks to count once: `dedupe` and `drop_repeats`."""
