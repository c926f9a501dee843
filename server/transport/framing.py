"""The two WebSocket frames that nearly all traffic takes, without the library's general parser.

The layout is that of RFC 6455, section 5.2.
"""

from websockets.frames import Opcode

FINAL = MASKED = 0x80
MAX_SHORT = 125
WHOLE_TEXT, WHOLE_BINARY = FINAL | Opcode.TEXT, FINAL | Opcode.BINARY


def framed(data: bytes, opcode: Opcode) -> bytes:
    """One whole frame from a server."""
    size = len(data)
    if size <= MAX_SHORT:
        return b"%c%c%b" % (FINAL | opcode, size, data)
    if size < 2**16:
        return b"%c\x7e%b%b" % (FINAL | opcode, size.to_bytes(2), data)
    return b"%c\x7f%b%b" % (FINAL | opcode, size.to_bytes(8), data)


def whole_short_message(data: bytes) -> tuple[bytes, bool] | None:
    """The payload and whether it is text, if the data is exactly one short frame from a client."""
    size = len(data) - 6
    if (
        0 <= size <= MAX_SHORT
        and data[1] == MASKED | size
        and data[0] in (WHOLE_TEXT, WHOLE_BINARY)
    ):
        mask = (data[2:6] * 32)[:size]
        payload = (int.from_bytes(data[6:]) ^ int.from_bytes(mask)).to_bytes(size)
        return payload, data[0] == WHOLE_TEXT
    return None


def size_from_client(payload: int) -> int:
    return payload + (6 if payload <= MAX_SHORT else 8 if payload < 2**16 else 14)
