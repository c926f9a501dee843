"""Standings that explain themselves, and FIDE's treatment of unplayed rounds."""

from random import Random

import msgspec
import pytest

from trialmaster.server.tournaments import storage
from trialmaster.server.tournaments.formats import opposition
from trialmaster.server.tournaments.formats.opposition import Round
from trialmaster.server.tournaments.tournament import Tournament

# The Swiss of 16 in Mario Held's "Exercises in Tie-Breaking" (FIDE, revision 2403220900), with its
# Buchholz and Sonneborn-Berger. A round is a result and an opponent: F is a forfeit, B the
# pairing's bye, and M a round missed or a half-point bye that was asked for.
PUBLISHED = """
    +9  =13 =2   +15  =4   12.5  8
    +10 +7  =1   +16  =3   13    9.5
    =11 +6  +8   =4   =2   15.5  10.5
    +12 =M  +13  =3   =1   15    9.75
    -13 -15 +11  =7   +10  8.5   4.25
    -14 -3  +B   +10  +8   12    6.5
    +15 -2  -16  =5   -11  14.5  3.25
    =16 +14 -3   +13  -6   13.5  5.25
    -1  -10 =M   -F11 +B   9     2.25
    -2  +9  -15  -6   -5   13    1.5
    =3  -16 -5   +F9  +7   13.5  5.75
    -4  +B  +F14 -M   -M   11.5  4
    +5  =1  -4   -8   -14  14    4.25
    +6  -8  -F12 -M   +13  11    4.5
    -7  +5  +10  -1   -16  12    3.5
    =8  +11 +7   -2   +15  12.5  7.25
"""
# The exercises are from before March 2026, when article 16.4 capped the imagined opponent. That
# lowers 4's bye from 3.5 to 2.5, 6's from 3 to 2.5, and 11's forfeit from 2.5 to 1.5.
CAPPED = {"4": (14, 9.25), "6": (11.5, 6), "11": (12.5, 4.75)}


def round_in(token):
    points, rest = {"+": 1, "=": 0.5, "-": 0}[token[0]], token[1:]
    kind = {"F": "walkover", "B": "bye", "M": "missed"}.get(rest[0], "played")
    return Round(kind, rest.lstrip("FBM"), points)


def test_fides_worked_example():
    lines = {str(n): line.split() for n, line in enumerate(PUBLISHED.strip().splitlines(), 1)}
    rounds = {player: list(map(round_in, line[:5])) for player, line in lines.items()}
    found = {
        player: (
            sum(values),
            sum(v * r.points for v, r in zip(values, rounds[player], strict=True)),
        )
        for player, values in opposition.adjusted(rounds).items()
    }
    assert found == {player: tuple(map(float, line[5:])) for player, line in lines.items()} | CAPPED


async def rule_out(cup, rng, *, until=lambda view: view["status"] == "ended"):
    """Decides each open match by a ruling."""
    while not until(view := await cup.do("get")):
        match = next(m for m in view["matches"] if not m["how"] and len(m["entrants"]) == 2)
        await cup.rule(match["id"], rng.choice(match["entrants"]))
    return view


async def test_a_bye_adds_to_buchholz_and_every_sum_is_shown(evening):
    cup = await evening(5, format="swiss", rounds=3)
    await cup.do("start")
    view = await cup.do("get")
    assert (view["round"], view["rounds"], "a bye" in view["scoring"]) == (1, 3, True)
    view = await rule_out(cup, Random(1))
    points = {row["entrant"]: row["points"] for row in view["standings"]}
    byes = {m["winner"] for m in view["matches"] if m["how"] == "bye"}
    for row in view["standings"]:
        who = row["entrant"]
        met = [
            e for m in view["matches"] if who in m["entrants"] for e in m["entrants"] if e != who
        ]
        bye = min(row["points"], 1.5) if who in byes else 0
        assert row["buchholz"] == sum(map(points.get, met)) + bye
        working = await cup.do("standing", entrant=row["name"])
        assert sum(term["value"] for term in working["points"]) == row["points"]
        for each in working["tiebreaks"]:
            assert (
                sum(term["value"] for term in each["terms"]) == each["value"] == row[each["name"]]
            )
    first, second = view["standings"][:2]
    (said,) = (await cup.do("standing", entrant=first["name"]))["order"]
    assert said.startswith(f"{first['name']} is above {second['name']} on ")


async def test_a_swiss_that_had_started_keeps_its_formula(server, evening):
    cup = await evening(3, format="swiss")
    await cup.do("start")
    await cup.rule("R1-1", "P1")
    stored = msgspec.msgpack.decode(
        (await server.app.store.read(lambda c: storage.load(c, cup.id)))[0]
    )
    bye = cup.players[2].player

    def buchholz():
        scores = Tournament.unpack(msgspec.msgpack.encode(stored)).drawn.scores()
        return next(score.opposition[0] for score in scores if score.entrant == bye)

    assert buchholz() == 1
    del stored["contest"]["shape"]["adjusts_unplayed"]
    assert buchholz() == 0


@pytest.mark.parametrize("shape", ["swiss", "round-robin"])
async def test_a_top_cut_has_one_first_place_and_a_record_of_its_own(evening, shape):
    cup, rng = await evening(6, format=shape, top_cut=4, third_place=True), Random(2)
    await cup.do("start")
    view = await rule_out(cup, rng, until=lambda view: view["matches"][-1]["bracket"] != "table")
    table = view["standings"]
    assert [row["place"] for row in table] == [1, 2, 3, 4, 5, 6]
    assert [row.get("table_place") for row in table] == [1, 2, 3, 4, None, None]
    assert [row["alive"] for row in table] == [True] * 4 + [False] * 2
    final = (await rule_out(cup, rng))["standings"]
    assert [row["place"] for row in final] == [1, 2, 3, 4, 5, 6]
    assert [(row["cut_wins"], row["cut_losses"]) for row in final[:4]] == [
        (2, 0),
        (1, 1),
        (1, 1),
        (0, 2),
    ]

    def records(rows):
        return {
            r["name"]: (r["wins"], r["losses"], r["points"], r["sonneborn_berger"]) for r in rows
        }

    assert records(final) == records(table)
