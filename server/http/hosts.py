"""Which names a loopback server answers to.

A page can point its own site's name at 127.0.0.1 (DNS rebinding), and is then of one origin with
the server. Only its `Host` header gives it away.
"""

from functools import lru_cache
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
    if is_forwarded(headers):
        return
    for host in headers.get_all("Host"):
        if not _answers_to(host, settings.host, settings.origins):
            raise Refused(
                "forbidden",
                "This server answers only to localhost and to addresses. For another name, put a"
                " proxy that sends X-Forwarded-For in front, or give its address with --origin.",
            )


@lru_cache(maxsize=64)
def _answers_to(host: str, bound_to: str, origins: tuple[str, ...]) -> bool:
    if not is_loopback(bound_to):
        return True
    name, listed = _name(host), {_name(origin.strip().rpartition("//")[2]) for origin in origins}
    return bool(name) and (is_loopback(name) or _is_address(name) or name in listed)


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
