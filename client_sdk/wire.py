"""The two encodings of the protocol's messages."""

from collections.abc import Mapping

import msgpack
import msgspec

from trialmaster.client_sdk.protocol.basics import Json

JSON = "trialmaster.v1.json"
MSGPACK = "trialmaster.v1.msgpack"
MAX_FRAME_BYTES = 2**20
DISPLACED = 4001
"""The close code for a connection that a newer one has taken over from."""
SIGNED_OUT = 4002
EXPELLED = 4003
"""An admin has kicked or banned the player."""

_pack = msgspec.msgpack.Encoder().encode


def encode(message: Mapping[str, object], subprotocol: str) -> bytes:
    return _pack(message) if subprotocol == MSGPACK else msgspec.json.encode(message)


def decode(frame: str | bytes, subprotocol: str) -> Json:
    """Raises ValueError if the frame is not one message in this encoding."""
    binary = subprotocol == MSGPACK
    if isinstance(frame, bytes) != binary:
        raise ValueError(f"{subprotocol} takes {'binary' if binary else 'text'} frames")
    try:
        message = msgpack.unpackb(frame) if isinstance(frame, bytes) else msgspec.json.decode(frame)
    except (msgspec.DecodeError, msgpack.UnpackException, RecursionError, TypeError) as error:
        raise ValueError(str(error) or "it is malformed or nested too deeply") from error
    if not isinstance(message, dict):
        raise ValueError("a message is an object")
    return message
