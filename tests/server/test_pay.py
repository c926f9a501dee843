"""What a match is worth, case by case. `test_not_playing.py` has the same over sockets."""

import pytest
from sqlalchemy import create_engine

from support.battles import shipped
from trialmaster.cards.house import Purse
from trialmaster.modes.arena import ARENA
from trialmaster.modes.coliseum.tag_team import TAG_TEAM
from trialmaster.modes.match import Effort, Outcome
from trialmaster.server.matches.match_weight import DAY, credit_all
from trialmaster.server.matches.pay import full_purse, pay_for
from trialmaster.server.rooms.hooks import FinishedMatch
from trialmaster.server.rooms.seating import SeatState
from trialmaster.server.rooms.settings import RoomSettings
from trialmaster.server.store.schema.core import metadata, players

NOW = 10 * DAY
FULL, APPROACH, NONE = Effort.FULL, Effort.APPROACH, Effort.NONE
BOT = {"bot": True, "bot_played": True, "turns": []}
STOOD_IN = {"turns": [NONE] * 5, "away": True, "bot_played": True}


def pay(
    won=True, me=None, foe=None, new=(), earned=0, reason="objective", matches=1, apart=0, **terms
):
    """The pay for the last of so many equal matches."""
    seats = {
        "me": SeatState("Me", "red", **{"turns": [FULL] * 5, **(me or {})}),
        "foe": SeatState("Foe", "blue", **{"turns": [FULL] * 5, **(foe or {})}),
    }
    outcome = Outcome(("me" if won else "foe",), "", reason, 5)
    terms = RoomSettings(mode="arena", ruleset="d100", seats=2, **terms)
    engine = create_engine("sqlite://")
    metadata.create_all(engine)
    with engine.begin() as connection:
        for who in seats:
            row = {"id": who, "name": who, "role": "player", "guest": True}
            connection.execute(players.insert().values(**row, created=NOW if who in new else 0))
        for number in range(matches):
            verdict = FinishedMatch(
                "r", ARENA, terms, seats, outcome, shipped(), NOW + number * apart
            )
            credit = credit_all(connection, verdict)["me"]
    engine.dispose()
    full = full_purse("me", outcome, Purse(100, 40))
    return pay_for(credit, full, shipped().house.numbers.pay, earned)


@pytest.mark.parametrize(
    ("case", "points", "why"),
    [
        ({}, 100, ""),
        ({"won": False}, 40, ""),
        ({"foe": BOT}, 50, "against bots"),
        ({"foe": BOT, "bot_level": "novice"}, 25, "against bots"),
        ({"foe": BOT, "bot_level": "champion"}, 70, "against bots"),
        ({"foe": STOOD_IN, "bot_level": "champion"}, 50, "against bots"),
        ({"new": ["foe"]}, 75, "new guests"),
        ({"new": ["me"]}, 100, ""),
        ({"earned": 599}, 100, ""),
        ({"earned": 600}, 50, "the day's earnings"),
        ({"earned": 1200}, 25, "the day's earnings"),
        ({"earned": 60_000, "won": False}, 1, "the day's earnings"),
        ({"reason": "conceded"}, 100, ""),
        ({"reason": "conceded", "me": {"turns": [FULL]}}, 20, "cut short"),
        ({"reason": "time_cap", "me": {"turns": [APPROACH, FULL]}}, 40, "cut short"),
        ({"reason": "conceded", "me": {"turns": [APPROACH]}}, 0, "really played"),
        ({"reason": "conceded", "foe": {"turns": [NONE] * 5}}, 0, "really played"),
        ({"reason": "time_cap", "foe": {**BOT, "bot_played": False}}, 0, "really played"),
        ({"foe": {"turns": [NONE] * 5}}, 0, "really played"),
        ({"foe": STOOD_IN}, 50, "against bots"),
        ({"foe": {**STOOD_IN, "conceded": True}, "reason": "conceded"}, 0, "really played"),
        ({"foe": STOOD_IN, "matches": 3}, 28, "again today"),
        ({"me": {"conceded": True}}, 0, "Conceding"),
        ({"me": {"away": True}}, 0, "Idling"),
        ({"me": {"timeouts": 2, "answers": ["0 ", "", ""]}}, 0, "Idling"),
        ({"me": {"turns": [NONE] * 5}}, 0, "Idling"),
        ({"me": {"turns": [FULL, NONE] * 3}}, 100, ""),
        ({"me": {"turns": [FULL, NONE, NONE, NONE]}}, 50, "the turns that you used"),
        ({"won": False, "me": {"turns": [APPROACH]}}, 40, ""),
        ({"won": False, "me": {"turns": [], "answers": ["0 "]}}, 40, ""),
        ({"matches": 2}, 75, "again today"),
        ({"matches": 5}, 31, "again today"),
        ({"matches": 5, "apart": DAY}, 100, ""),
        ({"matches": 5, "foe": BOT}, 50, "against bots"),
    ],
    ids=str,
)
def test_what_a_match_pays_and_why(case, points, why):
    paid = pay(**case)
    assert paid.points == points
    assert why in paid.note if why else not paid.note


def credit_for(mode, level, bots_team):
    seats = {
        "me": SeatState("Me", mode.teams[0], turns=[FULL]),
        "bot": SeatState("", bots_team, **BOT),
    }
    terms = RoomSettings(mode=mode.id, ruleset="d100", seats=2, bot_level=level)
    finished = FinishedMatch(
        "r", mode, terms, seats, Outcome(("me",), "", "objective", 5), shipped(), NOW
    )
    engine = create_engine("sqlite://")
    metadata.create_all(engine)
    with engine.begin() as connection:
        credit = credit_all(connection, finished)["me"]
    engine.dispose()
    return credit


def test_beating_a_novice_counts_on_no_board_and_a_champions_help_costs_more():
    assert [credit_for(ARENA, level, "blue").for_boards for level in ("novice", "regular")] == [
        0,
        100,
    ]
    helped = [
        credit_for(TAG_TEAM, level, "gladiators") for level in ("novice", "regular", "champion")
    ]
    assert [credit.for_boards for credit in helped] == [75, 75, 67]
