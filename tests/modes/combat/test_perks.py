import pytest

from support.battles import Ring, card, duel, of_type

HIT = [60, 4, 3]
"""With a sword, for 10."""


def lives(ring):
    return [fighter.pools["life"] for fighter in ring.fighters]


def armed(perks, theirs=None, life=(55, 55), **layout):
    ring = duel(**layout)
    for fighter, own, now in zip(ring.fighters, (perks, theirs or {}), life, strict=True):
        fighter.perks, fighter.pools["life"] = own, now
    return ring


@pytest.mark.parametrize(
    ("perks", "theirs", "before", "after"),
    [
        ({"poise": 30}, {}, (55, 55), [55, 42]),
        ({"charge": 30, "longshot": 30}, {}, (55, 55), [55, 45]),
        ({"ambush": 50}, {}, (55, 55), [55, 40]),
        ({"finisher": 50}, {}, (55, 38), [55, 28]),
        ({"finisher": 50}, {}, (55, 37), [55, 22]),
        ({"fury": 50}, {}, (28, 55), [28, 45]),
        ({"fury": 50}, {}, (27, 55), [27, 40]),
        ({"leech": 30}, {}, (40, 55), [43, 45]),
        ({}, {"thorns": 40}, (55, 55), [51, 45]),
        ({}, {"brace": 40, "footwork": 20, "deflect": 10}, (55, 55), [55, 49]),
        ({}, {"dogged": 40}, (55, 55), [55, 45]),
        ({}, {"dogged": 40}, (55, 30), [55, 24]),
        ({}, {"brace": 90}, (55, 10), [55, 0]),
        ({"feast": 20}, {}, (30, 10), [41, 0]),
        ({}, {"last-stand": 20}, (55, 1), [55, 11]),
    ],
)
def test_a_perk_follows_a_blow_when_its_condition_holds(perks, theirs, before, after):
    ring = armed(perks, theirs, before)
    assert ring.attack(dice=HIT)["damage"] == 10
    assert lives(ring) == after


def test_a_run_makes_a_charge_ends_poise_and_shows_in_the_preview():
    ring = armed({"charge": 50, "poise": 100}, apart=4)
    ring.play("walk", "f5")
    assert ring.look("attack", "f2")["text"].endswith("Charge adds 50%.")
    events = ring.play("attack", "f2", HIT)
    assert of_type(events, "harm")[0]["text"] == "P2 loses 5 Life to P1's Charge."
    assert ring.view("everyone")["fighters"]["f1"]["stats"]["Charge"] == "50%"


def test_an_ambush_and_a_last_stand_come_once():
    ring = armed({"ambush": 50}, {"last-stand": 20}, (55, 15))
    ring.attack(dice=HIT)
    ring.next_round()
    ring.attack(dice=HIT)
    assert (lives(ring), ring.outcome) == ([55, 1], None)
    ring.next_round()
    ring.attack(dice=HIT)
    assert ring.outcome.side == "red"


def test_cleave_knockback_and_momentum_change_the_field():
    foes = [(card(), square, "blue") for square in ("d5", "d6", "h5")]
    ring = Ring((card(), "c5", "red"), *foes)
    me, first, second, _ = ring.fighters
    me.perks, first.pools["life"] = {"cleave": 50, "momentum": 1, "knockback": 2}, 10
    ring.attack(dice=HIT)
    assert lives(ring) == [55, 0, 50, 55]
    ring.play("end_turn")
    assert ring.player == "p1"
    ring.attack(target="f3", dice=HIT)
    assert ring.where(second) == "f8"


def test_regrowth_and_footwork_go_by_turns():
    ring = armed({}, {"regrowth": 5, "footwork": 50, "brace": 10}, (55, 30), apart=2)
    ring.play("end_turn")
    ring.play("walk", "d5")
    ring.play("end_turn")
    ring.attack(dice=HIT)
    assert lives(ring) == [55, 30 + 3 - 10 + 5]
