"""Names that people give: which are allowed, and which look alike."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex

from trialmaster.client_sdk.errors import Refused

MAX_NAME_LENGTH = 32

_JOINERS = "\u200c\u200d"  # Emoji and some scripts need them.
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_BLANK = regex.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
"""Unicode files these under letters and symbols, but they show as a space."""


class Looks(NamedTuple):
    """Two names look alike if they share either of these."""

    look: str
    """It also merges I with l and O with 0, so it must keep the case: Ian is not Lan."""
    caseless_look: str


def clean_name(typed: str, field: str = "name") -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in _JOINERS for c in name):
        raise Refused("bad_request", "A name cannot hold control characters.", field)
    if not name or len(name) > MAX_NAME_LENGTH:
        raise Refused("bad_request", f"A name has 1 to {MAX_NAME_LENGTH} characters.", field)
    if all(unicodedata.category(c)[0] in "MZ" for c in _visible(name)):
        raise Refused(
            "bad_request", "That name would show as blank. Use a letter or a symbol.", field
        )
    return name


def looks_of(name: str) -> Looks:
    """By the skeletons of Unicode's security mechanisms (UTS 39)."""
    letters = _visible(name)
    return Looks("".join(map(_prototype, letters)), _as_latin(_as_latin(letters).casefold()))


def _visible(name: str) -> str:
    shown = _INVISIBLE.sub("", _BLANK.sub(" ", name))
    return " ".join(unicodedata.normalize("NFKD", shown).split())


def _as_latin(letters: str) -> str:
    return "".join(c if c.isascii() else _prototype(c) for c in letters)


@lru_cache(maxsize=4096)
def _prototype(letter: str) -> str:
    """The data links each character with its prototype both ways, so that has the most links."""
    from confusable_homoglyphs.confusables import confusables_data  # It takes 10 MiB.

    linked = [each["c"] for each in confusables_data.get(letter, ())]
    best: str = min([letter, *linked], key=lambda c: (-len(confusables_data.get(c, ())), c))
    # Unicode would also take m for rn, and so Bern for Bem.
    return letter if letter.isascii() and len(best) > 1 else best.strip("\u200e")
