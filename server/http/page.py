"""The browser's page: its files, what they may do, and whose pages may open a socket."""

from collections.abc import Collection
from functools import cache
from importlib.resources import files
from pathlib import Path

from websockets.datastructures import Headers

POLICY = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Referrer-Policy": "no-referrer",
}

CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


@cache
def page_files() -> dict[str, Path]:
    """Each file by its address. A request's path is only ever a key here, never a file's name."""
    web = Path(str(files("trialmaster.server"))) / "web"
    sdk = Path(str(files("trialmaster.client_sdk"))) / "js"
    found = {
        f"/{prefix}/{file.relative_to(folder).as_posix()}": file
        for prefix, folder in (("web", web), ("sdk", sdk))
        for file in folder.rglob("*")
        if file.suffix in CONTENT_TYPES
    }
    return {"/": web / "index.html", **found}


def admits(headers: Headers, listed: Collection[str]) -> bool:
    """True for the server's own page, a listed origin, and a client that is not a page."""
    own = [f"{scheme}://{host}" for host in headers.get_all("Host") for scheme in ("http", "https")]
    allowed = {origin.strip().rstrip("/").lower() for origin in (*own, *listed)}
    return all(origin.lower() in allowed for origin in headers.get_all("Origin"))
