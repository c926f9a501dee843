"""A season's pictures: which files may be one, and the names that they are served under."""

import hashlib
from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path
from unicodedata import normalize
from xml.etree import ElementTree

from trialmaster.cards.problems import Flaw, unknown
from trialmaster.episodes import outline
from trialmaster.modes.sole_survivor.script import Season, image_of

MAX_PICTURE_BYTES = 512 * 1024
MAX_PICTURES = 40
MAX_BYTES_IN_ALL = 4 * 2**20
MAX_SIDE = 4096
CONTENT_TYPES = {
    "png": "image/png",
    "jpeg": "image/jpeg",
    "gif": "image/gif",
    "webp": "image/webp",
    "svg": "image/svg+xml",
}

PictureFiles = Mapping[str, bytes | Path]
"""By path within the season. A file is read only if the season names it."""


class BadPicture(ValueError):
    """Its arguments are a code, a message and a suggestion."""


def served_name(data: bytes) -> str:
    """Its hash, and what its bytes show it to be, whatever its file is called."""
    if len(data) > MAX_PICTURE_BYTES:
        message = f"The picture is over the limit of {MAX_PICTURE_BYTES // 1024} KiB."
        raise BadPicture("too-large", message, "Make it smaller, or save it as WebP or JPEG.")
    return f"{hashlib.sha256(data).hexdigest()}.{_format(data)}"


def by_served_name(pictures: Mapping[str, bytes]) -> dict[str, bytes]:
    return {served_name(data): data for data in pictures.values()}


def _format(data: bytes) -> str:
    if (tag := _root_tag(data)) == "{http://www.w3.org/2000/svg}svg":
        return "svg"
    from PIL import Image  # Slow to load, and the shipped pictures are all SVG.

    try:
        with Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP")) as image:
            kind, side = str(image.format).lower().replace("mpo", "jpeg"), max(image.size)
    except Image.DecompressionBombError:
        kind, side = "", MAX_SIDE + 1
    except (OSError, ValueError):
        message, fix = "This is no PNG, JPEG, GIF, WebP or sound SVG.", "Save it as one of those."
        if tag == "svg":
            fix = 'Add xmlns="http://www.w3.org/2000/svg".'
        raise BadPicture("bad-picture", message, fix) from None
    if side > MAX_SIDE:
        raise BadPicture("too-large", f"The picture is over {MAX_SIDE} pixels.", "Scale it down.")
    return kind


def _root_tag(data: bytes) -> str:
    try:
        return ElementTree.fromstring(data).tag
    except (ElementTree.ParseError, ValueError, LookupError):
        return ""


def picture_type(name: str) -> str:
    return CONTENT_TYPES[name.rpartition(".")[2]]


def files_beside(folder: Path) -> dict[str, Path]:
    """Without hidden files, and without links that lead out of the folder."""
    paths = (path for path in folder.rglob("*") if path.suffix not in (".yaml", ".yml"))
    named = {normalize("NFC", path.relative_to(folder).as_posix()): path for path in paths}
    return {
        name: path
        for name, path in named.items()
        if "/." not in f"/{name}"
        and path.is_file()
        and path.resolve().is_relative_to(folder.resolve())
    }


class Pictures:
    """Those that a season names."""

    def __init__(self, files: PictureFiles) -> None:
        self._files = files
        self.data: dict[str, bytes] = {}
        self.names: dict[str, str] = {}

    def read(self, season: Season) -> Iterator[Flaw]:
        for path, written in outline.images(season):
            image = image_of(written)
            if not image.alt.strip():
                fix = f"Write `{path[-1]}: {{file: {image.file}, alt: What it shows}}`."
                yield Flaw(path, "no-alt", "One who cannot see this picture is told nothing.", fix)
            if image.file in self.names:
                continue
            if (file := self._files.get(_path_of(image.file))) is None:
                yield unknown(path, "picture in the season's folder", image.file, self._files)
                continue
            try:
                data = file if isinstance(file, bytes) else read_head(file, MAX_PICTURE_BYTES)
                self._add(image.file, data)
            except BadPicture as error:
                yield Flaw(path, *error.args)
            except OSError as error:
                yield Flaw(path, "unreadable", f"The picture cannot be read: {error.strerror}.")

    def _add(self, file: str, data: bytes) -> None:
        name = served_name(data)
        if (
            len(self.data) == MAX_PICTURES
            or sum(map(len, (data, *self.data.values()))) > MAX_BYTES_IN_ALL
        ):
            limit = f"{MAX_PICTURES} pictures, and {MAX_BYTES_IN_ALL // 2**20} MiB"
            raise BadPicture(
                "too-large", f"A season's limit is {limit}.", "Use fewer or smaller ones."
            )
        self.names[file], self.data[_path_of(file)] = name, data


def _path_of(written: str) -> str:
    return written.replace("\\", "/").removeprefix("./")


def read_head(path: Path, limit: int) -> bytes:
    """One byte more than the limit, so that a caller can tell that it is over."""
    with path.open("rb") as file:
        return file.read(limit + 1)
