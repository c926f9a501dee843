import pytest

from support.battles import Ring, card, duel, of_type
from trialmaster.cards.d100.sheets import Effect
from trialmaster.modes.combat.fighter import UNTIL_LIFTED, Status


def prots(weapon, defender, apart=1):
    return sum(
        duel(card(main_hand=weapon), defender, apart).look("attack", "f2")["sums"]["PROTS"].values()
    )


@pytest.mark.parametrize(
    ("armour", "slashing", "blunt", "piercing", "arrow", "magic"),
    [
        ("cloth", 6, 10, 10, 6, 12),
        ("light", 25, 25, 22, 24, 25),
        ("medium", 35, 32, 37, 37, 35),
        ("heavy", 48, 40, 45, 45, 40),
    ],
)
def test_the_armour_table(armour, slashing, blunt, piercing, arrow, magic):
    scores = [prots(weapon, card(armour)) for weapon in ("sword", "club", "knife", "bow", "wand")]
    assert scores == [slashing, blunt, piercing, arrow, magic]


@pytest.mark.parametrize(
    ("weapon", "defender", "expected"),
    [
        ("club", card("heavy", toughness=2), 42),
        ("bow", card("light", agility=1), 25),
        ("axe", card("cloth"), 6),
        ("sword", card("light", agility=3), 25),
        ("wand", card("light", resistance=4, resists="fire"), 29),
        ("wand", card("light", resistance=4, resists="frost"), 25),
        ("sword", card("light", defense=2), 27),
        ("sword", card("light", defense=2, bracers="bracers"), 27),
    ],
)
def test_what_prots_is_made_of(weapon, defender, expected):
    assert prots(weapon, defender) == expected


def test_a_shield_and_a_whole_set_add_to_prots():
    ring = duel(second=card("plate", off_hand="kite-shield"))
    terms = ring.look("attack", "f2")["sums"]["PROTS"]
    assert terms["Shield"] == ring.book.guards["kite-shield"].prots
    assert terms["Set"] == ring.book.sets["gate-watch"].prots
    assert "Set" not in duel(second=card("plate")).look("attack", "f2")["sums"]["PROTS"]


@pytest.mark.parametrize("status", ["prone", "restrained"])
@pytest.mark.parametrize(
    ("gear", "kept"), [({}, 0), ({"bracers": "bracers"}, 3), ({"main_hand": "spear"}, 3)]
)
def test_the_prone_and_restrained_can_parry_but_not_dodge(status, gear, kept):
    ring = duel(second=card("light", defense=3, **gear))
    ring.fighters[1].statuses[status] = Status(UNTIL_LIFTED, source="f1")
    held = 20 * (status == "restrained")
    assert sum(ring.look("attack", "f2")["sums"]["PROTS"].values()) == 25 + kept - held


@pytest.mark.parametrize(
    ("roll", "result", "damage"),
    [(48, "hit", 11), (47, "graze", 5), (43, "graze", 5), (42, "miss", 0)],
)
def test_a_sword_at_plate(roll, result, damage):
    ring = duel(second=card("heavy"))
    attack = ring.attack(dice=[roll, 4, 4] if damage else [roll])
    assert (attack["roll"], attack["atts"], attack["prots"]) == (roll, roll, 48)
    assert (attack["attacker"], attack["target"]) == ("f1", "f2")
    assert (attack["result"], attack["damage"]) == (result, damage)
    target = ring.fighters[1]
    assert target.extents["life"] - target.pools["life"] == damage


def test_a_natural_100_doubles_the_dice_and_leaves_an_injury_whatever_the_prots():
    ring = duel(second=card("heavy", toughness=90))
    attack = ring.attack(dice=[100, 1, 2, 3, 4])
    assert (attack["result"], attack["damage"]) == ("critical", 13)
    assert "bleeding" in ring.fighters[1].statuses


def test_a_total_of_100_is_no_critical():
    assert duel(card(strength=5)).attack(dice=[95, 1, 1])["result"] == "hit"


def test_strength_helps_melee_and_agility_helps_arrows_and_their_criticals():
    blow = duel(card(strength=2, agility=3)).attack(dice=[50, 1, 1])
    assert (blow["atts"], blow["damage"]) == (52, 7)
    archer = card(main_hand="bow", strength=2, agility=3)
    arrow = duel(archer, apart=4).attack(dice=[50, 1, 1])
    assert (arrow["atts"], arrow["damage"]) == (53, 2)
    assert duel(archer, apart=4).attack(dice=[100, 1, 1, 1, 1])["damage"] == 7


def test_damage_is_never_negative():
    assert duel(card(main_hand="twig")).attack(dice=[90, 1])["damage"] == 0


@pytest.mark.parametrize("key", ["attack", "called:head"])
@pytest.mark.parametrize("toughness", [0, 54, 58, 200])
def test_the_previewed_odds_are_those_of_the_hundred_faces(key, toughness):
    results = []
    for roll in range(1, 101):
        ring = duel(card(main_hand="bow"), card("heavy", toughness=toughness), apart=3)
        odds = ring.look(key, "f2")["odds"]
        ring.dice._draw = lambda sides, roll=roll: min(sides, roll)
        results.append(ring.attack(key)["result"])
    assert odds == {result: results.count(result) for result in odds}


def test_a_wide_melee_miss_is_countered_once_a_round():
    ring = duel(second=card("heavy"))
    _, counter = of_type(ring.play("attack", "f2", [23, 50, 1, 1]), "attack")
    assert (counter["attacker"], counter["manner"], counter["damage"]) == ("f2", "counter", 5)
    assert len(of_type(ring.play("attack", "f2", [1]), "attack")) == 1
    ring.next_round()
    assert len(of_type(ring.play("attack", "f2", [1, 50, 1, 1]), "attack")) == 2


@pytest.mark.parametrize(
    ("weapon", "apart", "roll"), [("sword", 1, 24), ("axe", 1, 1), ("spear", 2, 1)]
)
def test_a_near_miss_a_thrown_miss_and_one_from_out_of_reach_are_not_countered(weapon, apart, roll):
    ring = duel(card(main_hand=weapon), card("heavy"), apart)
    assert len(of_type(ring.play("attack", "f2", [roll]), "attack")) == 1


def test_lst_trades_atts_for_damage_and_neither_grazes_nor_crits():
    attack = duel().attack("called:leg", dice=[36, 1, 1])
    assert (attack["called"], attack["atts"], attack["damage"]) == ("leg", 6, 6)
    assert duel().attack("called:leg", dice=[35])["result"] == "miss"
    natural = duel(second=card(toughness=90)).attack("called:leg", dice=[100, 1, 1])
    assert (natural["result"], natural["damage"]) == ("hit", 6)


def test_a_blow_to_the_arm_weakens():
    ring = duel()
    ring.attack("called:arm", dice=[90, 1, 1])
    ring.play("end_turn")
    assert ring.look("attack", "f1")["sums"]["ATTS"]["Weakened"] < 0


def test_a_leg_hit_opens_one_combo_at_half_the_time():
    ring = duel()
    ring.attack("called:leg", dice=[90, 1, 1])
    assert ring.look("combo", "f2")["cost"] == {"seconds": 2, "stamina": 0, "mana": 0}
    assert ring.look("called:leg", "f2")["cost"]["seconds"] == 4
    assert ring.attack("combo", dice=[50, 1, 1])["manner"] == "combo"
    ring.attack("called:leg", dice=[99, 99, 1, 1])
    assert "combo" not in ring.offered


def test_a_target_is_off_balance_for_this_turn_only():
    ring = Ring((card(), "c5", "red"), (card(), "c4", "red"), (card(), "d5", "blue"))
    ring.attack("called:leg", "f3", [90, 1, 1])
    ring.play("end_turn")
    assert "combo" not in ring.offered


def test_the_off_hand_is_quick_and_clumsy_and_gains_dexterity_but_no_strength():
    ring = duel(card(off_hand="knife", strength=3, dexterity=2))
    attack = ring.attack("off_hand", dice=[60, 4])
    assert (attack["atts"], attack["damage"]) == (60 + ring.book.numbers.off_hand_atts + 2, 4)
    assert ring.battle.turn.spent["seconds"] == 2


def test_fists_are_blunt():
    attack = duel(card(strength=1), card("heavy")).attack("unarmed", dice=[60, 3])
    assert (attack["prots"], attack["damage"]) == (40, 5)


def test_walls_stop_a_shot_and_cover_and_crowding_spoil_it():
    terrain = "......\n..#...\n......\n....o."
    archer = card(main_hand="bow")
    walled = Ring((archer, "a2", "red"), (card(), "e2", "blue"), terrain=terrain)
    assert "attack" not in walled.offered
    entrants = (archer, "a4", "red"), (card(), "f4", "blue"), (card(), "a3", "blue")
    sums = Ring(*entrants, terrain=terrain).look("attack", "f2")["sums"]
    assert sums["PROTS"]["Cover"] > 0 > sums["ATTS"]["Crowded"]


def test_luck_adds_a_d4_a_point_and_recharges_after_51_less_luck_rolls():
    ring = duel(card(luck=2))
    ring.play("luck")
    assert ring.attack(dice=[50, 3, 4, 1, 1])["atts"] == 57
    check = lambda: ring.rules.check(ring.fighters[0], "wit", 1)  # noqa: E731
    for _ in range(49):
        assert "luck" not in ring.offered
        ring.scripted(check, [50])
    assert "luck" in ring.offered


@pytest.mark.parametrize(("luck", "dice"), [(9, [1]), (10, [1, 99]), (10, [1, 2])])
def test_luck_10_rolls_a_failed_check_again_once(luck, dice):
    ring = duel(card(luck=luck))
    checks = ring.scripted(lambda: ring.rules.check(ring.fighters[0], "wit", 50), dice)
    assert [check["passed"] for check in checks] == [face == 99 for face in dice]


def test_luck_10_gives_no_second_chance_at_an_action():
    assert not of_type(duel(card(luck=10)).play("shove", "f2", [1]), "check")[0]["passed"]


def test_each_kind_of_critical_injury_is_a_status():
    criticals = duel().book.numbers.criticals
    assert {"slashing", "piercing", "blunt", "magic"} <= criticals.keys()
    assert criticals["blunt"] == Effect("stunned")
