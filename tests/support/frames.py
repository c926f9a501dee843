"""Holds every frame that a test's servers send to the protocol's schema, whoever the client is."""

from copy import deepcopy
from functools import cache
from importlib import import_module

import jsonschema_rs
import msgspec

from trialmaster.client_sdk.patch import merged
from trialmaster.client_sdk.wire import decode
from trialmaster.server.api.dispatch import Dispatcher
from trialmaster.server.api.routes import ROUTES
from trialmaster.server.api.schema import protocol_schema
from trialmaster.server.transport.decoding import MAX_REQUEST_BYTES, heading
from trialmaster.server.transport.session import Session


@cache
def definitions():
    """Closed, so that a field which the types lack is a fault."""
    import_module("trialmaster.server.app")
    closed = deepcopy(protocol_schema(ROUTES.values())["$defs"])
    for each in closed.values():
        if "properties" in each:
            each["additionalProperties"] = False
    return closed


@cache
def _validator(name):
    return jsonschema_rs.validator_for({"$ref": f"#/$defs/{name}", "$defs": definitions()})


@cache
def _name_by_type(union):
    names = [_name(each) for each in definitions()[union]["anyOf"]]
    return {
        kind: name for name in names for kind in _values(definitions()[name]["properties"]["type"])
    }


def _name(reference):
    return reference["$ref"].rpartition("/")[2]


def _values(schema):
    if "$ref" in schema:
        return _values(definitions()[_name(schema)])
    if "anyOf" in schema:
        return [value for each in schema["anyOf"] for value in _values(each)]
    return schema.get("enum") or [schema["const"]]


def faults_in(value, name):
    """For a union, the member is picked by its `type`, which makes for a short message."""
    if name in ("ClientMessage", "Push", "GameEvent"):
        name = _name_by_type(name).get(value["type"], name)
    return [
        f"{name} at {'/'.join(map(str, error.instance_path))}: {error.message[:400]}"
        for error in _validator(name).iter_errors(value)
    ]


def plain(value):
    """As a client would read it."""
    return msgspec.json.decode(msgspec.json.encode(value))


def _faults_in_reply(session, frame, reply):
    if reply["type"] == "error":
        return faults_in(reply, "Refusal")
    _, name = heading(frame, session.subprotocol)
    kind = _name(definitions()["Replies"]["properties"][name])
    fields = {key: value for key, value in reply.items() if key not in ("id", "type")}
    faults = faults_in(reply if kind == "Ok" else fields, kind)
    if len(frame) <= MAX_REQUEST_BYTES:  # What the server accepts, the schema must too.
        faults += faults_in(decode(frame, session.subprotocol), "ClientMessage")
    return faults


def _faults_in_push(session, push):
    faults, views = faults_in(push, "Push"), vars(session).setdefault("checked_views", {})
    if push["type"] == "snapshot":
        views[push["room"]] = push["view"]
    elif push["type"] == "update" and push["room"] in views:
        views[push["room"]] = merged(views[push["room"]], push["patch"])
        faults += faults_in(views[push["room"]], "View")
    return faults


def check_frames(patch, report):
    """`patch` is like `setattr`, and `report` gets each list of faults."""
    answer, send = Dispatcher._answer, Session.send

    async def checked_answer(self, session, frame):
        reply = await answer(self, session, frame)
        report(_faults_in_reply(session, frame, plain(reply)))
        return reply

    def checked_send(session, encoded):
        frame = encoded if "msgpack" in session.subprotocol else encoded.decode()
        report(_faults_in_push(session, decode(frame, session.subprotocol)))
        send(session, encoded)

    patch(Dispatcher, "_answer", checked_answer)
    patch(Session, "send", checked_send)
