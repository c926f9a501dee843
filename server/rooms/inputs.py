"""All that can happen to a room. These are the journal's stored form: add, but never rename."""

from msgspec import Struct, msgpack

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.client_sdk.protocol.story import Pronouns
from trialmaster.modes.match import Candidate, Entrant
from trialmaster.modes.rulings import Ruling


class _Input(Struct, omit_defaults=True, kw_only=True):
    at: int = 0
    """Room time, in milliseconds. It stands still while no server runs the room."""


class Arrival(Struct, omit_defaults=True):
    player: PlayerId
    name: str
    team: str | None = None
    characters: tuple[Candidate, ...] = ()
    known_ways: tuple[int, ...] = ()
    pronouns: Pronouns = "they"


class Sit(_Input, tag="Sit"):
    people: list[Arrival]
    bots: list[str | None] = []  # A Struct copies an empty default.
    """The team of each bot that sits down with them, or None for any."""
    game_master: Arrival | None = None


class Leave(_Input, tag="Leave"):
    player: PlayerId


class Kick(_Input, tag="Kick"):
    by: PlayerId
    player: PlayerId


class ChangeTeam(_Input, tag="ChangeTeam"):
    by: PlayerId
    player: PlayerId
    team: str
    swap: PlayerId | None = None


class SetBots(_Input, tag="SetBots"):
    by: PlayerId
    team: str
    bots: int


class StepAway(_Input, tag="StepAway"):
    """One who sits in a waiting room is no longer connected to it."""

    player: PlayerId


class OfferCharacters(_Input, tag="OfferCharacters"):
    """What a player who has yet to draft can field has changed."""

    player: PlayerId
    characters: tuple[Candidate, ...]


class Start(_Input, tag="Start"):
    by: PlayerId
    without_bots: bool = False


class RollCall(_Input, tag="RollCall"):
    """Starts an event's room with those who have come, or ends it by forfeit."""


class Choose(_Input, tag="Choose"):
    player: PlayerId
    key: str
    target: str | None = None
    option: int | None = None
    """The position that the player sent. A bot, also one standing in, sends none."""
    nonce: str | None = None
    entrant: Entrant | None = None


class Proceed(_Input, tag="Proceed"):
    """One move of a fighter that the match plays itself."""

    key: str
    target: str | None = None


class Timeout(_Input, tag="Timeout"):
    player: PlayerId


class Return(_Input, tag="Return"):
    player: PlayerId


class TimeUp(_Input, tag="TimeUp"):
    pass


class Pause(_Input, tag="Pause"):
    text: str


class Resume(_Input, tag="Resume"):
    text: str


class AddTime(_Input, tag="AddTime"):
    """Adds to the running clocks and to the time cap."""

    milliseconds: int
    ruling: int
    """Its number in the event. Each counts once."""


class Reseed(_Input, tag="Reseed"):
    """Replaces a seed that may be known."""

    seed: str


class Unattended(_Input, tag="Unattended"):
    """Pauses a story that nobody is connected to, until somebody returns."""


class SetClock(Struct, tag="SetClock"):
    on: bool


class StandIn(Struct, tag="StandIn"):
    player: PlayerId


RoomRuling = Ruling | SetClock | StandIn


class Rule(_Input, tag="Rule"):
    """A Game Master's ruling."""

    by: PlayerId
    ruling: RoomRuling
    key: str | None = None


class Close(_Input, tag="Close"):
    """Ends the room with no result."""

    reason: EndReason
    text: str


Input = (
    Sit
    | Leave
    | Kick
    | Start
    | RollCall
    | Choose
    | Proceed
    | Timeout
    | Return
    | TimeUp
    | Pause
    | Resume
    | AddTime
    | Reseed
    | Unattended
    | Close
    | ChangeTeam
    | SetBots
    | StepAway
    | OfferCharacters
    | Rule
)

encode_input = msgpack.Encoder().encode
decode_input = msgpack.Decoder(Input).decode
