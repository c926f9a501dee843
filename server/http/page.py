"""The browser's page: its files, what they may do, and whose pages may open a socket."""

import gzip
import hashlib
import posixpath
import re
from collections.abc import Collection, Mapping
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from pathlib import Path

from websockets.datastructures import Headers

POLICY = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Referrer-Policy": "no-referrer",
}

CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
FIRST_MODULES = "/web/main.js", "/web/screens/home.js", "/web/screens/welcome.js"
"""These and their imports are preloaded. The page fetches the rest once it has drawn."""
GZIP_LEVEL = 6

_OWN_ADDRESS = re.compile(rb"""(?<=["`(])/(?=(?:web|sdk)/)""")
_MODULE_IMPORT = re.compile(r'^(?:import|export)\b[^";]*"([^"]+\.js)";', re.MULTILINE)
_STYLE_IMPORT = re.compile(rb'@import "([\w.-]+)";')


class Document:
    """A response's body that browsers may keep."""

    def __init__(self, body: bytes, content_type: str, *, immutable: bool = False) -> None:
        self.body, self.content_type, self.immutable = body, content_type, immutable
        self.etag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, GZIP_LEVEL, mtime=0)


@cache
def page_files() -> dict[str, Document]:
    """Each file by its address. A request's path is only ever a key here, never a file's name.

    The page asks for them under `/v/HASH`, so it never mixes the files of two releases.
    """
    found = {}
    for path, body in _sources().items():
        kind = CONTENT_TYPES[Path(path).suffix]
        if kind.startswith("text/html"):
            continue
        own = body if kind == "image/png" else _versioned(body)
        found[_prefix() + path] = Document(own, kind, immutable=True)
        found[path] = Document(body, kind)
    return found


@lru_cache(maxsize=1)
def index_page(world: str) -> Document:
    """It names its world, which saves the page a connection before it can send a token."""
    sources = _sources()
    links = (f'<link rel="modulepreload" href="{path}" />' for path in _imported(sources))
    html = sources["/web/index.html"].replace(b"<!-- preloads -->", "".join(links).encode())
    return Document(_versioned(html.replace(b"WORLD_ID", world.encode())), CONTENT_TYPES[".html"])


@cache
def studio_page() -> Document:
    return Document(_versioned(_sources()["/web/studio.html"]), CONTENT_TYPES[".html"])


@cache
def _sources() -> dict[str, bytes]:
    web = Path(str(files("trialmaster.server"))) / "web"
    sdk = Path(str(files("trialmaster.client_sdk"))) / "js"
    found = {
        f"/{prefix}/{file.relative_to(folder).as_posix()}": file.read_bytes()
        for prefix, folder in (("web", web), ("sdk", sdk))
        for file in sorted(folder.rglob("*"))
        if file.suffix in CONTENT_TYPES
    }
    found["/web/styles/all.css"] = _STYLE_IMPORT.sub(
        lambda named: found[f"/web/styles/{named[1].decode()}"], found["/web/styles/all.css"]
    )
    return found


@cache
def _prefix() -> str:
    whole = b"".join(path.encode() + body for path, body in _sources().items())
    return f"/v/{hashlib.sha256(whole).hexdigest()[:12]}"


def _versioned(text: bytes) -> bytes:
    return _OWN_ADDRESS.sub(f"{_prefix()}/".encode(), text)


def _imported(sources: Mapping[str, bytes]) -> list[str]:
    modules: list[str] = list(FIRST_MODULES)
    for module in modules:
        for name in _MODULE_IMPORT.findall(sources[module].decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), name))
            if path not in modules:
                modules.append(path)
    return modules


def admits(headers: Headers, listed: Collection[str]) -> bool:
    """True for the server's own page, a listed origin, and a client that is not a page."""
    own = [f"{scheme}://{host}" for host in headers.get_all("Host") for scheme in ("http", "https")]
    allowed = {origin.strip().rstrip("/").lower() for origin in (*own, *listed)}
    return all(origin.lower() in allowed for origin in headers.get_all("Origin"))
