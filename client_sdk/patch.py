"""JSON Merge Patch (RFC 7396), for documents that hold no nulls."""

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from trialmaster.client_sdk.protocol.basics import Json

Document = TypeVar("Document", bound=Mapping[str, Any])


def diff(old: Mapping[str, Any], new: Mapping[str, Any]) -> Json:
    patch: Json = {}
    kept = len(new)
    for key, value in new.items():
        before = old.get(key)
        if before is value or before == value:
            continue
        if before is None:
            kept -= 1
        patch[key] = diff(before, value) if type(before) is dict and type(value) is dict else value
    if kept < len(old):
        patch.update(dict.fromkeys(key for key in old if key not in new))
    return patch


def merged(document: Document, patch: Json) -> Document:
    """A new document. The old one is left as it was."""
    result = dict(document)
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, dict):
            before = result.get(key)
            result[key] = merged(before if isinstance(before, dict) else {}, value)
        else:
            result[key] = value
    return cast(Document, result)
