"""The tokens of those who have played from this account of this computer.

A guest has nothing but a token, so one is deleted only when its player signs out.
"""

import hashlib
from pathlib import Path
from urllib.parse import urlsplit

import msgspec
import typer

from trialmaster.client_sdk.addresses import is_this_machine


class Saved(msgspec.Struct):
    name: str
    token: str


class Tokens:
    """Those for one world. A file holds one, and the folder's name has the format's version."""

    def __init__(self, url: str, world: str) -> None:
        self._url = url
        self._root = Path(typer.get_app_dir("trialmaster"))
        # Any server can claim a world's id, so a token goes only to the host that gave it.
        host = "localhost" if is_this_machine(url) else urlsplit(url).hostname
        self._folder = self._root / "tokens-2" / _digest(str(host)) / _digest(world)

    def everybody(self) -> list[Saved]:
        """The latest to play comes first."""
        files = sorted(self._folder.glob("*.json"), key=lambda file: -file.stat().st_mtime_ns)
        return [msgspec.json.decode(file.read_bytes(), type=Saved) for file in files]

    def of(self, name: str) -> list[str]:
        """The tokens that may be this name's, the likeliest first."""
        own = [each.token for each in self.everybody() if each.name.casefold() == name.casefold()]
        unplaced = self._root / "tokens-1" / _digest(f"{self._url}\n{name.casefold()}")
        return [*own, unplaced.read_text().strip()] if unplaced.exists() else own

    def played_elsewhere(self, name: str) -> bool:
        """Whether this host has had another world, in which this name played."""
        files = self._folder.parent.glob(f"*/{_digest(name.casefold())}-*.json")
        return any(file.parent != self._folder for file in files)

    def save(self, name: str, player: str, token: str) -> None:
        file = self._folder / f"{_digest(name.casefold())}-{_digest(player)}.json"
        file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        draft = file.with_suffix(".new")  # A full disk must not leave the file empty.
        draft.touch(0o600)
        draft.write_bytes(msgspec.json.encode(Saved(name, token)))
        draft.replace(file)

    def forget(self, player: str) -> None:
        for file in self._folder.glob(f"*-{_digest(player)}.json"):
            file.unlink()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]
