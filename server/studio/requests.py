"""What the studio's page can ask. Only that page speaks this, so it may change freely."""

import msgspec

from trialmaster.client_sdk.protocol.basics import Json
from trialmaster.episodes.steps import Playthrough, SeatNumber, Step


class Request(msgspec.Struct, tag=str.lower):
    id: int


class Act(Request):
    prompt: str
    key: str
    target: str | None = None


class Preview(Act):
    pass


class Take(Request):
    prompt: str
    step: Step


class Others(Request):
    """Lets all who are asked answer."""

    prompt: str


class Back(Request):
    pass


class Start(Request):
    header: Playthrough


class Look(Request):
    eyes: SeatNumber
    helped: bool


class Counterexample(Request):
    problem: int


class Test(Request):
    """Gives the run so far as a test."""


class Encounter(Request):
    key: str | None = None


class Paint(Request):
    key: str
    base: Json | None
    opened: Json
    painted: Json


class Publish(Request):
    url: str
    token: str


AnyRequest = (
    Act
    | Preview
    | Take
    | Others
    | Back
    | Start
    | Look
    | Counterexample
    | Test
    | Encounter
    | Paint
    | Publish
)
