"""The one error that is the user's to mend."""


class InputError(Exception):
    """Bad input. The message names the file, the row or key, and the way to mend it."""
