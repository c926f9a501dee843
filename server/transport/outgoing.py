"""A message on its way to any number of clients."""

from trialmaster.client_sdk.protocol.pushes import Push
from trialmaster.client_sdk.wire import encode


class Frame:
    """It is encoded once for each encoding, however many receive it."""

    __slots__ = ("_encoded", "message")

    def __init__(self, message: Push) -> None:
        self.message = message
        self._encoded: dict[str, bytes] = {}

    def encoded(self, subprotocol: str) -> bytes:
        if subprotocol not in self._encoded:
            self._encoded[subprotocol] = encode(self.message, subprotocol)
        return self._encoded[subprotocol]
