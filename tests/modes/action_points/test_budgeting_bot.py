from random import Random

from support.other_battles import ActionPointsRing as Ring
from support.other_battles import hero


def suggestion(ring):
    ring._settle()
    return ring.suggest(ring.player, Random(1))


def test_it_runs_when_that_leaves_ap_for_an_attack():
    assert suggestion(Ring(hero(), hero(), squares=("a5", "f5"))).key == "walk"
    assert suggestion(Ring(hero(), hero(), squares=("a5", "i5"))).key == "run"


def test_it_dodges_with_spare_ap_but_not_at_the_cost_of_an_attack():
    for extra, answer in ((0, "defend"), (2, "take")):
        ring = Ring(hero(), hero({"ap": extra, "hp": 20}))
        ring.play("attack", "f2")
        assert suggestion(ring).key == answer


def test_it_draws_the_weapon_that_reaches():
    ring = Ring(hero(sidearm="bow"), hero(), squares=("a5", "h5"))
    ring.battle.turn.spent["moves"] = 1
    assert suggestion(ring).key == "draw:bow"


def test_it_raises_a_dying_friend():
    ring = Ring(hero(pack=("tonic",)), hero(), hero())
    ring.rules.set_health(ring.fighters[2], -1)
    assert suggestion(ring) == ("item:tonic", "f3")
