"""The protocol as a JSON Schema, drawn from the routes and from `client_sdk/protocol`.

msgspec has a generator of its own, but that refuses a union of TypedDicts, such as `GameEvent`.
"""

import ast
from collections.abc import Iterable, Sequence
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NewType,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import attrs
import msgspec

from trialmaster.client_sdk import protocol
from trialmaster.client_sdk.protocol.basics import Json, Time
from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.client_sdk.protocol.pushes import Push
from trialmaster.client_sdk.protocol.rooms import MatchReplay
from trialmaster.client_sdk.protocol.session import Ok, Refusal
from trialmaster.server.api.routes import Route
from trialmaster.server.transport.decoding import accepted_fields


def protocol_schema(routes: Iterable[Route]) -> Json:
    """What the server sends is open to more fields, which a later release may add."""
    types, requests, replies = _Types(), {}, {}
    for route in routes:
        name = "".join(filter(str.isalpha, route.name.title())) + "Request"
        requests[name] = _request(route, types)
        replies[route.name] = types.schema(Ok if route.reply is NoneType else route.reply)
    roots = {
        "ClientMessage": {"anyOf": [_ref(name) for name in requests]},
        "ServerMessage": {"anyOf": [types.schema(kind) for kind in (Ok, Refusal, Push)]},
        "Replies": {
            "description": "What `ok` holds, by the type of its request.",
            "type": "object",
            "properties": replies,
            "required": list(replies),
        },
    }
    types.schema(MatchReplay)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Message",
        "anyOf": [_ref("ClientMessage"), _ref("ServerMessage")],
        "$defs": roots | requests | types.definitions,
    }


def _request(route: Route, types: "_Types") -> Json:
    own = types.properties(route.request)
    unused = sorted(accepted_fields(route.name, route.request) - {"id", "type", *own})
    required = []
    for field in attrs.fields(route.request):
        if field.default is attrs.NOTHING:
            required.append(field.name)
        elif isinstance(field.default, int | str):
            own[field.name]["default"] = field.default
    return {
        "description": route.description,
        "type": "object",
        "properties": {"id": {"type": "integer"}, "type": {"const": route.name}, **own}
        | {field: {} for field in unused},
        "required": ["id", "type", *required],
        "additionalProperties": False,
    }


def _ref(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


class _Types:
    def __init__(self) -> None:
        self.definitions: Json = {}
        self._classes: dict[str, ast.ClassDef] = {}
        self._names: dict[Any, str] = {GameEvent: "GameEvent", Push: "Push", Time: "Time"}
        for file in sorted(Path(protocol.__file__).parent.glob("[a-z]*.py")):
            nodes = ast.parse(file.read_bytes()).body
            self._classes |= {node.name: node for node in nodes if isinstance(node, ast.ClassDef)}
            module = import_module(f"{protocol.__name__}.{file.stem}")
            for name, kind in vars(module).items():
                if isinstance(kind, NewType) or get_origin(kind) is Literal:
                    self._names[kind] = name

    def schema(self, kind: Any) -> Json:
        is_class = isinstance(kind, type) and kind.__name__ in self._classes
        name = kind.__name__ if is_class else self._names.get(kind)
        if name is None:
            return self._unnamed(kind)
        if name not in self.definitions:
            self.definitions[name] = {}  # So that it stands before those that it refers to.
            self.definitions[name] = self._object(kind) if is_class else self._unnamed(kind)
        return _ref(name)

    def properties(self, kind: type) -> Json:
        hints, docs = get_type_hints(kind, include_extras=True), self._field_docs(kind.__name__)
        return {
            name.rstrip("_"): self.schema(hint) | docs.get(name, {}) for name, hint in hints.items()
        }

    def _object(self, kind: Any) -> Json:
        properties = self.properties(kind)
        if is_typeddict(kind):
            required = [name for name in properties if name in kind.__required_keys__]
        elif issubclass(kind, msgspec.Struct) and kind.__struct_config__.omit_defaults:
            required = [field.name for field in msgspec.structs.fields(kind) if field.required]
        else:
            required = list(properties)
        doc = ast.get_docstring(self._classes[kind.__name__])
        return {
            "description": doc or "",
            "type": "object",
            "properties": properties,
            "required": required,
        }

    def _unnamed(self, kind: Any) -> Json:
        origin, inner = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self.schema(inner[0]) | _limits(inner[0], inner[1])
        if origin is NotRequired:
            return self.schema(inner[0])
        if origin in (Union, UnionType):
            return {"anyOf": [self.schema(each) for each in inner]}
        if origin is Literal:
            return {"enum": list(inner)}
        if origin is tuple and ... not in inner:
            size = {"minItems": len(inner), "maxItems": len(inner)}
            return {"type": "array", "prefixItems": [self.schema(each) for each in inner], **size}
        if origin in (list, tuple, Sequence):
            return {"type": "array", "items": self.schema(inner[0])}
        if origin is dict:
            key, value = map(self.schema, inner)
            return {"type": "object", "propertyNames": key, "additionalProperties": value}
        return msgspec.json.schema(kind)

    def _field_docs(self, name: str) -> dict[str, dict[str, str]]:
        """Python does not keep the docstrings of attributes, so they are read from the source."""
        docs: dict[str, dict[str, str]] = {}
        for base in map(ast.unparse, self._classes[name].bases):
            docs |= self._field_docs(base) if base in self._classes else {}
        for field, after in pairwise(self._classes[name].body):
            if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr):
                text = " ".join(ast.literal_eval(after.value).split())
                docs[ast.unparse(field.target)] = {"description": text}
        return docs


def _limits(kind: Any, meta: msgspec.Meta) -> Json:
    """What an annotation adds to its type's schema."""
    plain = msgspec.json.schema(kind)
    return {
        k: v
        for k, v in msgspec.json.schema(Annotated[kind, meta]).items()
        if k == "type" or k not in plain
    }
