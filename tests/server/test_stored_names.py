"""The keys and tags that are stored, or sent between nodes. Renaming code must not change one.

When a format gains a name on purpose, add its line to `stored_names.txt`. Never remove a line.
"""

from pathlib import Path

import msgspec
from msgspec import inspect

from trialmaster.modes.registry import MODES
from trialmaster.server.api.routes import ROUTES
from trialmaster.server.cluster.messages import NodeMessage
from trialmaster.server.encounters.own import StoredEncounter
from trialmaster.server.rooms.inputs import Input
from trialmaster.server.rooms.record import Record
from trialmaster.server.rooms.recovery import Snapshot
from trialmaster.server.standings.history import Summary
from trialmaster.server.tournaments.tournament import Tournament

STORED = {
    "snapshot": Snapshot,
    "record": Record,
    "journal": Input,
    "summary": Summary,
    "tournament": Tournament,
    "between nodes": NodeMessage,
    **{f"state of {mode.id}": mode.match.State for mode in MODES.values()},
    "state of a table": MODES["encounter"].hosted.State,
    "own encounter": StoredEncounter,
}


def names_in(kind, path, seen):
    """A line for each object: where it first stands, and its keys."""
    if isinstance(kind, inspect.StructType | inspect.DataclassType | inspect.NamedTupleType):
        if kind.cls in seen:
            return
        seen.add(kind.cls)
        path += f"<{kind.tag}>" if getattr(kind, "tag", None) else ""
        by_position = isinstance(kind, inspect.NamedTupleType) or getattr(kind, "array_like", False)
        keys = [str(n) if by_position else f.encode_name for n, f in enumerate(kind.fields)]
        yield f"{path}: {' '.join(keys)}".strip()
        for key, field in zip(keys, kind.fields, strict=True):
            yield from names_in(field.type, f"{path}.{key}", seen)
    elif isinstance(kind, inspect.Type):
        for part in msgspec.structs.astuple(kind):
            for each in part if isinstance(part, tuple) else [part]:
                yield from names_in(each, path, seen)


def stored_names():
    seen = set()
    for name, kind in STORED.items():
        yield from names_in(inspect.type_info(kind), name, seen)
    # A request's key is stored with a fingerprint, which includes the name of the request's class.
    for name, route in sorted(ROUTES.items()):
        if hasattr(route.request, "key"):
            yield f"request {name}: {route.request.__name__}"


def test_no_stored_name_has_changed():
    assert (
        list(stored_names())
        == Path(__file__).with_name("stored_names.txt").read_text().splitlines()
    )
