"""The format as a JSON Schema for editors, drawn from the classes that the reader fills."""

import json
import types
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import attrs

from trialmaster.cards.library import BOOKS
from trialmaster.client_sdk.protocol.basics import Json
from trialmaster.episodes.reading import COMPILED, book_sections
from trialmaster.episodes.steps import Playthrough
from trialmaster.modes.sole_survivor.script import Season

_BOUNDS = {"ge": "minimum", "le": "maximum", "description": "description"}


def json_schema() -> str:
    """Any file may hold any part of a season, so nothing is required at the top."""
    definitions: Json = {}
    top = _record(Season, definitions)["properties"]
    top = {name: each for name, each in top.items() if name not in COMPILED}
    top["tests"] = _of(dict[str, Playthrough], definitions)
    for book in BOOKS.values():
        top |= {name: {"type": "object"} for name in book_sections(book) if name not in top}
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Trialmaster season",
        "type": "object",
        "properties": top | {"numbers": {"type": "object"}},
        "additionalProperties": False,
        "definitions": definitions,
    }
    return json.dumps(schema, indent=1) + "\n"


def _record(kind: Any, definitions: Json) -> Json:
    hints, fields = get_type_hints(kind, include_extras=True), attrs.fields(kind)
    return {
        "type": "object",
        "properties": {f.name.rstrip("_"): _of(hints[f.name], definitions) for f in fields},
        "required": [f.name.rstrip("_") for f in fields if f.default is attrs.NOTHING],
        "additionalProperties": False,
    }


def _of(kind: Any, definitions: Json) -> Json:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        bounds = {key: getattr(arguments[1], name) for name, key in _BOUNDS.items()}
        return _of(arguments[0], definitions) | {k: v for k, v in bounds.items() if v is not None}
    if origin in (Union, types.UnionType):
        members = [_of(each, definitions) for each in arguments if each is not types.NoneType]
        return members[0] if len(members) == 1 else {"anyOf": members}
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is tuple:
        return {"type": "array", "items": _of(arguments[0], definitions)}
    if origin is dict:
        return {"type": "object", "additionalProperties": _of(arguments[1], definitions)}
    if attrs.has(kind):
        definitions[kind.__name__] = _record(kind, definitions)
        return {"$ref": f"#/definitions/{kind.__name__}"}
    # An editor takes `true` or `1.10` for a value of another type, where the reader sees text.
    plain = {int: "integer", bool: "boolean", str: ["string", "number", "boolean"], Any: "object"}
    return {"type": plain[kind]}
