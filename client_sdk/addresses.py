"""A server's address, as people type it."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from trialmaster.client_sdk.errors import Disconnected


def socket_url(typed: str) -> str:
    """Takes the address as `serve` prints it, too."""
    try:
        parts = urlsplit(typed.strip() if "://" in typed else f"ws://{typed.strip()}")
    except ValueError as error:
        raise Disconnected(f"{typed} is not an address: {error}.") from error
    scheme = {"http": "ws", "https": "wss"}.get(parts.scheme, parts.scheme)
    path = parts.path.rstrip("/").removesuffix("/ws")
    return f"{scheme}://{parts.netloc}{path}/ws"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return f".{host.lower().rstrip('.')}".endswith(".localhost")


def is_this_machine(url: str) -> bool:
    """`serve --host 0.0.0.0` prints that address, and dialling it reaches loopback."""
    host = urlsplit(url).hostname or ""
    return is_loopback(host) or host in ("0.0.0.0", "::")
