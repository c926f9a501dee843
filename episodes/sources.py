"""A season's files: read from a folder, or packed into one file that carries its own hash."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import NoReturn

import msgspec

from trialmaster.cards.library import yaml_files
from trialmaster.cards.problems import ContentError
from trialmaster.cards.yaml_tree import MAX_FILE_BYTES, Source
from trialmaster.episodes.pictures import MAX_BYTES_IN_ALL, PictureFiles, files_beside, read_head

PACK_FORMAT = 2
"""A pack with no pictures is written as format 1, which 0.1.0 reads."""
MAX_FILES = 64
MAX_BYTES = 512 * 1024

Files = dict[str, bytes]
"""Each file by its path within the season."""


class _Heading(msgspec.Struct):
    format: int


class Pack(_Heading, omit_defaults=True):
    season: str
    version: int
    hash: str
    files: dict[str, str]
    pictures: dict[str, bytes] = {}  # A Struct copies an empty default.


def refuse(place: object, code: str, message: str, suggestion: str = "") -> NoReturn:
    raise ContentError([Source(str(place), []).problem(1, 1, code, message, suggestion)])


def read_files(place: Path) -> tuple[Files, PictureFiles]:
    """Of a season's folder, or of a pack."""
    try:
        if place.name == "season.yaml":
            refuse(place, "unreadable", "A season is a folder.", f"Name {place.parent} instead.")
        if not place.is_dir():
            return _unpack(place)
        paths = yaml_files(place)[: MAX_FILES + 1]
        files = {p.relative_to(place).as_posix(): read_head(p, MAX_FILE_BYTES) for p in paths}
    except OSError as error:
        refuse(error.filename or place, "unreadable", f"This cannot be read: {error.strerror}.")
    if not files:
        fix = "Start a season with `trialmaster episode new`."
        refuse(place, "unreadable", "This folder holds no .yaml file.", fix)
    return files, files_beside(place)


def check_size(files: Files, place: object) -> None:
    if len(files) > MAX_FILES:
        refuse(place, "too-large", f"The season is over the limit of {MAX_FILES} files.")
    if sum(map(len, files.values())) > MAX_BYTES:
        refuse(place, "too-large", f"The season is over the limit of {MAX_BYTES // 1024} KiB.")


def texts_of(files: Files) -> dict[str, str]:
    """Checked files as text that is the same whichever editor saved them."""
    return {name: files[name].decode("utf-8-sig").replace("\r\n", "\n") for name in sorted(files)}


def hash_of(texts: dict[str, str], pictures: Mapping[str, bytes]) -> str:
    every = texts | {name: hashlib.sha256(data).hexdigest() for name, data in pictures.items()}
    return hashlib.sha256(msgspec.json.encode(every, order="sorted")).hexdigest()


def _unpack(path: Path) -> tuple[Files, PictureFiles]:
    try:
        data = read_head(path, 4 * MAX_BYTES + 2 * MAX_BYTES_IN_ALL)
        if (stated := msgspec.json.decode(data, type=_Heading).format) not in (1, PACK_FORMAT):
            message = f"This release reads packs up to format {PACK_FORMAT}, not {stated}."
            refuse(path, "unknown-format", message)
        pack = msgspec.json.decode(data, type=Pack)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        refuse(path, "bad-pack", "This is neither a season's folder nor a whole pack.")
    if hash_of(pack.files, pack.pictures) != pack.hash:
        refuse(path, "bad-pack", "The pack's files do not match its hash.", "Pack it again.")
    return {name: text.encode() for name, text in pack.files.items()}, pack.pictures
