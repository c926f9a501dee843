"""What a release sold is owned by somebody, so no later one makes it worse."""

import lzma
from pathlib import Path

import msgspec
import pytest

from support.battles import shipped
from trialmaster.cards.book import throw_of
from trialmaster.server.rooms import contents
from trialmaster.server.store.database import open_database

THROWS = ("damage", "heal")
COSTS = ("weight", "kg", "ap", "end", "expt", "stamina", "mana", "hands", "carry", "acuity")


def library_of(release, folder):
    (folder / "world.db").write_bytes(lzma.decompress((release / "world.db.xz").read_bytes()))
    engine = open_database(folder, f"sqlite:///{folder / 'world.db'}")
    with engine.connect() as connection:
        digest = connection.exec_driver_sql("SELECT hash FROM contents").scalar()
        library = contents.load(connection, digest, ()).library
    engine.dispose()
    return library


def merits(value, key=""):
    """Every number in it by its path, so that more is better."""
    if isinstance(value, dict | list | tuple):
        for name, part in value.items() if isinstance(value, dict) else enumerate(value):
            for path, merit in merits(part, name):
                yield (name, *path), -merit if name in ("needs", "lent_to") else merit
    elif key in THROWS and isinstance(value, str):
        yield (), throw_of(value).mean
    elif type(value) is int:
        yield (), -value if key in COSTS else value


@pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda p: p.name
)
def test_no_number_of_what_was_sold_has_fallen(release, tmp_path):
    old, fallen, compared = library_of(release, tmp_path), [], 0
    for offer in old.house.offers.values():
        then, now = (msgspec.to_builtins(each.books[offer.ruleset]) for each in (old, shipped()))
        for section in then.keys() & {"weapons", "armours", "guards", "items"}:
            for key in then[section].keys() & set(offer.gear):
                today = dict(merits(now[section][key]))
                for path, merit in merits(then[section][key]):
                    compared += 1
                    if today.get(path, 0) < merit:
                        fallen.append((key, *path))
    assert compared > 200
    assert fallen == []
