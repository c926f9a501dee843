"""What a Game Master can do to a match. Journals store these: add, but never rename."""

from msgspec import Struct

from trialmaster.cards.book import Throw
from trialmaster.cards.encounters import Encounter, Placement
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import NarrationEvent


class _Ruling(Struct, omit_defaults=True):
    pass


class Narrate(_Ruling, tag="Narrate"):
    text: str
    to: PlayerId | None = None


class Roll(_Ruling, tag="Roll"):
    throws: list[Throw]
    secret: bool = False


class Add(_Ruling, tag="Add"):
    placement: Placement
    ally: bool = False


class Move(_Ruling, tag="Move"):
    fighter: str
    square: str


class Hide(_Ruling, tag="Hide"):
    fighter: str


class Reveal(_Ruling, tag="Reveal"):
    fighter: str


class Remove(_Ruling, tag="Remove"):
    fighter: str


class Adjust(_Ruling, tag="Adjust"):
    fighter: str
    pool: str
    amount: int


class SetStatus(_Ruling, tag="SetStatus"):
    fighter: str
    status: str
    turns: int = 0
    amount: int = 0
    lift: bool = False


class CallCheck(_Ruling, tag="CallCheck"):
    fighter: str | None
    """None is all of the party who stand."""
    skill: str | None
    """None is a Panic Check."""
    difs: int


class PlayMonster(_Ruling, tag="PlayMonster"):
    fighter: str | None
    """None is all of them, and those still to come."""
    by_hand: bool


class SetDoor(_Ruling, tag="SetDoor"):
    door: str
    open: bool


class EndFight(_Ruling, tag="EndFight"):
    won: bool


class NextFight(_Ruling, tag="NextFight"):
    encounter: Encounter


FighterRuling = Move | Hide | Reveal | Remove | Adjust | SetStatus
Ruling = (
    Narrate | Roll | Add | FighterRuling | CallCheck | PlayMonster | SetDoor | EndFight | NextFight
)


def narration(text: str, game_master: PlayerId) -> NarrationEvent:
    return {"type": "narration", "title": "The Game Master", "text": text, "by": game_master}
