"""Turns a failed check of a request's types into a sentence for a person."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import cast

import msgspec
from msgspec import inspect

from trialmaster.client_sdk.errors import Refused

_FIELD_AT_FAULT = re.compile(r"^Object missing required field `(\w+)`$|`\$\.(\w+)[^`]*`$")


@contextmanager
def at_field(field: str) -> Iterator[None]:
    """A refusal within it is about this field of the request."""
    try:
        yield
    except Refused as refusal:
        refusal.field = field
        raise


def refusal_for(error: msgspec.ValidationError, kind: type) -> Refused:
    """It says what the field must be. Of msgspec's own message, only the field's name is used."""
    found = _FIELD_AT_FAULT.search(str(error))
    if found is None:
        return Refused("bad_request", "The names of a request's fields must be text.")
    missing, field = found[1], found[1] or found[2]
    lead = f"`{field}` is missing. It" if missing else f"`{field}`"
    return Refused("bad_request", f"{lead} must be {_expectations(kind)[field]}.", field)


@cache
def _expectations(kind: type) -> dict[str, str]:
    fields = cast(inspect.DataclassType, inspect.type_info(kind)).fields
    return {field.encode_name: _in_words(field.type) for field in fields}


def _in_words(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata(type=inner):
            return _in_words(inner)
        case inspect.UnionType(types=members):
            return ", or ".join(
                _in_words(m) for m in members if not isinstance(m, inspect.NoneType)
            )
        case inspect.LiteralType(values=values):
            return f"one of {', '.join(f'`{value}`' for value in values)}"
        case inspect.BoolType():
            return "true or false"
        case inspect.IntType():
            return f"a whole number{_range(kind)}"
        case inspect.FloatType():
            return f"a number{_range(kind)}"
        case inspect.StrType(pattern=pattern):
            return (
                f"text{_length(kind, 'characters')}{', with no control characters' * bool(pattern)}"
            )
        case inspect.ListType(item_type=each):
            return f"a list{_length(kind, 'entries')}, each {_in_words(each)}"
        case inspect.DictType(value_type=inspect.AnyType()):
            return "an object"
        case inspect.DictType(key_type=key, value_type=each):
            holds = f"each key is {_in_words(key)}, and each value {_in_words(each)}"
            return f"an object{_length(kind, 'entries')}, where {holds}"
    raise TypeError(f"No request has had a field of this type: {kind}")


def _range(kind: inspect.IntType | inspect.FloatType) -> str:
    """`lt` is only ever the protocol's limit on all integers, which would be noise here."""
    if kind.le is None:
        return "" if kind.ge is None else f" from {kind.ge:,} up"
    if kind.gt is not None:
        return f" above {kind.gt:,} and at most {kind.le:,}"
    return f" from {kind.ge:,} to {kind.le:,}"


def _length(kind: inspect.StrType | inspect.ListType | inspect.DictType, unit: str) -> str:
    least, most = kind.min_length, kind.max_length
    if most is None:
        return " that is not empty" if least else ""
    return f" of {least} to {most:,} {unit}" if least else f" of at most {most:,} {unit}"
