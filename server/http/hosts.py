"""Which names a loopback server answers to.

A page can point its own site's name at 127.0.0.1 (DNS rebinding), and is then of one origin with
the server. Only its `Host` header gives it away.
"""

from ipaddress import ip_address
from urllib.parse import urlsplit

from websockets.datastructures import Headers

from trialmaster.client_sdk.addresses import is_loopback
from trialmaster.client_sdk.errors import Refused
from trialmaster.server.settings import Settings


def is_forwarded(headers: Headers) -> bool:
    return any(name in headers for name in ("X-Forwarded-For", "Forwarded", "X-Real-IP"))


def check_host(settings: Settings, headers: Headers) -> None:
    """A proxy passes on its public name. A page cannot add a proxy's headers to a WebSocket."""
    if not is_loopback(settings.host) or is_forwarded(headers):
        return
    listed = {_name(origin.strip().rpartition("//")[2]) for origin in settings.origins}
    for name in map(_name, headers.get_all("Host")):
        if not (name and (is_loopback(name) or _is_address(name) or name in listed)):
            raise Refused(
                "forbidden",
                "This server answers only to localhost and to addresses. For another name, put a"
                " proxy that sends X-Forwarded-For in front, or give its address with --origin.",
            )


def _name(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
