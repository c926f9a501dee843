"""Prints the protocol's reference page. `make protocol` runs it."""

import json
from importlib import import_module
from itertools import groupby

from trialmaster.server.api.routes import ROUTES
from trialmaster.server.api.schema import protocol_schema

HEADING = """\
<!-- Made by `make protocol` from client_sdk/protocol and server/api. Do not edit. -->

# Protocol reference

Every request, reply, push, view and event. [The protocol](protocol.md) explains how they fit
together, and `trialmaster protocol schema` prints the same as a JSON Schema, with each limit.
A `?` marks a field that may be left out.
"""
ACCESS = {
    "anyone": "It needs no earlier `hello`.",
    "after_hello": "",
    "can_play": "Not for a control connection.",
    "author": "For authors.",
    "organizer": "For the role `organizer`.",
    "admin": "For admins.",
}


def name_in(schema):
    return schema["$ref"].rpartition("/")[2]


def type_of(schema):
    if "$ref" in schema:
        return f"[{name_in(schema)}](#{name_in(schema).lower()})"
    if "anyOf" in schema:
        return " or ".join(map(type_of, schema["anyOf"]))
    if "enum" in schema:
        return ", ".join(f"`{value}`" for value in schema["enum"])
    if "prefixItems" in schema:
        return f"[{'; '.join(map(type_of, schema['prefixItems']))}]"
    if "items" in schema:
        return f"list of {type_of(schema['items'])}"
    if schema.get("additionalProperties"):
        return f"{{{type_of(schema['propertyNames'])}: {type_of(schema['additionalProperties'])}}}"
    if "maximum" in schema:
        least = f"from {schema['minimum']:,}" if "minimum" in schema else "above 0,"
        return f"{schema['type']} {least} up to {schema['maximum']:,}"
    return schema["type"]


def table(schema, leave_out=()):
    rows = []
    for name, field in schema["properties"].items():
        if field and name not in leave_out:
            default = f" = `{json.dumps(field['default'])}`" if "default" in field else ""
            mark = "" if name in schema["required"] else "?"
            cells = f"`{name}`{mark}", type_of(field) + default, field.get("description", "")
            rows.append(f"| {' | '.join(cells)} |")
    return "\n".join(["| Field | Type | Notes |", "|---|---|---|", *rows]) if rows else ""


def paragraph(*parts):
    return " ".join(" ".join(parts).split())


def blocks(definitions):
    requests = [
        definitions.pop(name_in(each)) for each in definitions.pop("ClientMessage")["anyOf"]
    ]
    replies = definitions.pop("Replies")["properties"]
    by_subject = groupby(zip(ROUTES.values(), requests, strict=True), lambda pair: pair[0].subject)
    sections = sorted((subject.partition(".")[::2], [*pairs]) for subject, pairs in by_subject)
    titles = [*(title for (title, _), _ in sections), "Types"]
    yield " · ".join(f"[{t}](#{t.lower().replace(',', '').replace(' ', '-')})" for t in titles)
    for (title, about), pairs in sections:
        yield from (f"## {title}", paragraph(about))
        for route, request in pairs:
            reply = replies[route.name]
            gives = "" if name_in(reply) == "Ok" else f"Reply: {type_of(reply)}."
            yield f"### `{route.name}`"
            yield paragraph(route.description, ACCESS[route.access], gives)
            yield table(request, ("id", "type"))
    yield "## Types"
    yield "Begin at [ServerMessage](#servermessage), [View](#view) or [GameEvent](#gameevent)."
    for name, schema in sorted(definitions.items()):
        yield from (f"### {name}", paragraph(schema.get("description", "")))
        yield table(schema) if "properties" in schema else type_of(schema)


if __name__ == "__main__":
    import_module("trialmaster.server.app")  # It brings in every route.
    print(HEADING)
    print(*filter(None, blocks(protocol_schema(ROUTES.values())["$defs"])), sep="\n\n")
