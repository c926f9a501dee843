"""Everything that the SDK raises."""

from trialmaster.client_sdk.protocol.basics import ErrorCode


class TrialmasterError(Exception):
    """The base of the SDK's exceptions."""


class Refused(TrialmasterError):
    """The server turned a request down. `code` is stable, and `message` is for people."""

    def __init__(self, code: ErrorCode, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.field = field
        """The request's field that is at fault, where it is one field."""


class Disconnected(TrialmasterError):
    """The server cannot be reached, or the client has been closed."""


class Displaced(Disconnected):
    """The same player connected somewhere else, and that connection took over."""


class ShownOut(Disconnected):
    """The player was signed out, kicked or banned. The text says which."""
