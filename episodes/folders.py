"""Starting a season's folder, and packing it."""

import re
from pathlib import Path

import msgspec

from trialmaster.cards.reader import MARKS
from trialmaster.episodes.checking import Report
from trialmaster.episodes.schema import json_schema
from trialmaster.episodes.sources import PACK_FORMAT, Pack, hash_of, texts_of

STARTER = Path(__file__).with_name("starter")


def new(folder: Path | str) -> None:
    """Writes a small season that passes `check`. The folder must be new or empty."""
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    if any(not path.name.startswith(".") for path in folder.iterdir()):
        raise FileExistsError(f"{folder} is not empty. Name a new folder.")
    name = (
        "-".join(re.findall(rf"[^\W_](?:[^\W_]|[{MARKS}])*", folder.resolve().name.lower()))[:48]
        or "starter"
    )
    for path in STARTER.glob("*.yaml"):
        text = path.read_text("utf-8").replace("id: starter", f"id: {name}")
        (folder / path.name).write_text(text, "utf-8")
    (folder / "season.schema.json").write_text(json_schema(), "utf-8")


def pack_of(report: Report) -> Pack:
    season, texts = report.sound(), texts_of(report.files)
    format_, digest = PACK_FORMAT if report.pictures else 1, hash_of(texts, report.pictures)
    return Pack(format_, season.id, season.version, digest, texts, report.pictures)


def pack(report: Report, folder: Path | str = ".") -> Path:
    """Writes a checked season as one file, named for its id, version and hash."""
    packed = pack_of(report)
    path = Path(folder, f"{packed.season}-{packed.version}-{packed.hash[:12]}.season")
    path.write_bytes(msgspec.json.encode(packed))
    return path
