"""What a character's sheet holds under every ruleset."""

from typing import Annotated

from attrs import frozen
from msgspec import Meta

from trialmaster.cards.reader import Id, Name


@frozen(kw_only=True)
class Card:
    """A character. Each ruleset adds its own sheet."""

    name: Name
    text: str = ""
    level: Annotated[int, Meta(ge=1, le=100)] = 1
    race: str = ""
    class_: str = ""
    pack: tuple[Id, ...] = ()
