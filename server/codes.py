"""The codes that people read out to each other, to get into a room or a party."""

import re
import secrets

_SIGNS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""None looks like another."""
_LINK = re.compile(r"#/(?:join|party|claim|events/[\w-]+/join)/([\w-]+)")


def new_code(length: int) -> str:
    return "".join(secrets.choice(_SIGNS) for _ in range(length))


def unlinked(typed: str) -> str:
    """The code in a pasted link, which may stand among other words. Other text stays as it is."""
    link = _LINK.search(typed)
    return link[1] if link else typed.strip()


def code_in(typed: str) -> str:
    return "".join(unlinked(typed).upper().replace("-", "").split())
