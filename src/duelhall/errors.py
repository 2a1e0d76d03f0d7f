"""The one kind of error that is the user's to read."""


class DuelhallError(Exception):
    """Bad input or a refused request. The message names the cause and is shown as it is, with no traceback."""
