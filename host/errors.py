"""Failures that a user can do something about. They are shown as a message, never a traceback."""


class HostError(Exception):
    """Names its cause, and carries the exit status it leads to."""

    status = 1


class BadInputError(HostError):
    """Bad usage or a bad file."""

    status = 2


class BadFileError(BadInputError):
    """A fault at a known place in a user's file."""

    def __init__(self, file: object, line: int | None, cause: str) -> None:
        super().__init__(f"{file}, line {line}: {cause}" if line else f"{file}: {cause}")
