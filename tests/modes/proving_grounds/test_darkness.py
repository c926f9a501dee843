import json
import re
from itertools import chain
from random import Random

import pytest

from support.battles import shipped
from support.trials import Stage
from trialmaster.modes.match import REPLAY, SPECTATOR, Answer
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import RULESETS
from trialmaster.modes.simulate import new_match, random_player, shipped_bot

CAVE = "race-through-the-cave"


def cave(*squares, card="cardsharp"):
    """Red, blue, red, blue. The lanterns reach four squares."""
    stage = Stage(CAVE, 4, card, lantern_reach=4)
    for fighter, square in zip(stage.fighters, squares, strict=False):
        stage.put(fighter, square)
    return stage, *stage.fighters


def heard(stage):
    told = stage.match.take_events()
    return {
        audience: [event["type"] for event, to in told if to is None or audience in to]
        for audience in ("red", "blue", SPECTATOR)
    }


def test_a_team_sees_what_any_member_sees_and_spectators_see_only_meetings():
    stage, *_ = cave("a1", "m5", "i5", "t9")
    assert list(stage.view("b1")["fighters"]) == ["f1", "f2", "f3"]
    assert list(stage.view("b4")["fighters"]) == ["f2", "f3", "f4"]
    assert list(stage.view(SPECTATOR)["fighters"]) == ["f2", "f3"]
    assert len(stage.view(REPLAY)["fighters"]) == 4
    dark = stage.view("b1")["markers"]["darkness"]["squares"]
    assert ("n5" in dark, "m5" in dark) == (True, False)
    assert "darkness" not in stage.view(REPLAY)["markers"]


def test_walking_into_an_unseen_enemy_stops_short_and_costs_only_the_steps_taken():
    stage, red, blue, *_ = cave("a5", "g5")
    assert "g5" in stage.turn_of(red)["dash"].targets
    stage.play(red, "dash", "i5", dice=[])
    assert (stage.where(red), stage.where(blue)) == ("f5", "g5")
    assert red.extents["stamina"] - red.pools["stamina"] == 10
    assert heard(stage)["red"] == ["bumped", "move"]


def test_a_move_cannot_end_on_an_unseen_body():
    stage, red, blue, *_ = cave("a5", "f5")
    stage.fell(blue)
    stage.play(red, "walk", "f5", dice=[])
    assert stage.where(red) == "e5"


def test_a_push_stops_at_an_unseen_fighter():
    stage, _, blue, _, other = cave("a5", "b5", "a1", "g5")
    stage.battle.push(blue, stage.fighters[0].square, 8)
    assert (stage.where(blue), stage.where(other)) == ("f5", "g5")
    assert heard(stage)["red"] == ["glimpsed"]


def test_a_path_through_the_light_shows_only_its_lit_part():
    stage, red, blue, *_ = cave("a9", "f5", "a1")
    stage.play(red, "dash", "k9", dice=[])
    told = [(event, to) for event, to in stage.match.take_events() if event["type"] == "glimpsed"]
    assert [(event["fighter"], event["square"], to[0]) for event, to in told] == [
        (red.id, "j9", "blue"),
        (blue.id, "f5", "red"),
    ]


def test_a_shot_from_the_dark_shows_neither_the_archer_nor_the_roll():
    stage, archer, blue, spotter, _ = cave("a5", "i5", "a1", card="fowler")
    assert "attack" not in stage.turn_of(archer)
    stage.put(spotter, "f3")
    stage.play(archer, "attack", blue.id, dice=[90, 1, 1, 1])
    assert heard(stage) == {"red": ["attack"], "blue": ["ambushed"], SPECTATOR: []}


def test_a_trap_stops_and_hurts_and_only_its_witnesses_learn_of_it():
    stage, red, *_ = cave("a5")
    stage.state.traps["c5"] = []
    stage.play(red, "walk", "e5", dice=[1])
    assert (stage.where(red), red.pools["life"] < red.extents["life"]) == ("c5", True)
    assert heard(stage) == {"red": ["check", "trap", "harm", "move"], "blue": [], SPECTATOR: []}
    assert stage.view("b1")["markers"]["traps"]["squares"] == ["c5"]
    assert "traps" not in stage.view("b2")["markers"] | stage.view(SPECTATOR)["markers"]


def test_a_spotted_trap_is_stepped_over_unless_one_is_pushed_onto_it():
    stage, red, blue, *_ = cave("a5")
    stage.state.traps["c5"] = []
    stage.play(red, "walk", "e5", dice=[99])
    stage.play(red, "walk", "b5", dice=[])
    assert red.pools["life"] == red.extents["life"]
    stage.put(blue, "a5")
    stage.play(blue, "shove", red.id, dice=[99])
    assert (stage.where(red), red.pools["life"] < red.extents["life"]) == ("c5", True)


def all_that_is_shown(match, player):
    """The view, the options, a preview of each, and what a bot in that seat would do."""
    match._settle()
    prompt = match.prompts[player]
    answers = [Answer(o.key, o.targets[-1] if o.targets else None) for o in prompt.options]
    previews = [match.preview(player, answer) for answer in answers]
    views = match.view(match.audience(player)), match.view(SPECTATOR)
    return views, prompt, previews, match.suggest(player, Random(0))


def played(ruleset, seed):
    rng = Random(seed)
    match = new_match(shipped(), MODES[CAVE], ruleset, 6, rng)
    while not match.outcome:
        player = next(iter(match.prompts))
        yield match, player, rng
        bot = shipped_bot if rng.random() < 0.85 else random_player
        match.answer(player, bot(match, player, rng))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_nothing_that_is_shown_depends_on_what_is_hidden(ruleset):
    compared = 0
    for match, player, rng in chain(played(ruleset, 1), played(ruleset, 2)):
        team = match.seats[player].team
        hidden = [match.battle.fighters[key] for key in match.unseen_by(team)]
        if not hidden or match.prompts[player].brief or rng.random() < 0.6:
            continue
        before = all_that_is_shown(match, player)
        squares, traps = [fighter.square for fighter in hidden], match.state.traps
        dark = before[0][0]["markers"]["darkness"]["squares"]
        for fighter, name in zip(hidden, rng.sample(dark, len(hidden)), strict=True):
            fighter.square = match.grid.square[name]
        known = {name: teams for name, teams in traps.items() if team in teams}
        match.state.traps = {name: [] for name in dark} | known
        assert all_that_is_shown(match, player) == before
        for fighter, square in zip(hidden, squares, strict=True):
            fighter.square = square
        match.state.traps = traps
        match._settle()
        compared += 1
    assert compared > 10


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_event_names_only_those_in_sight_and_no_public_one_carries_dice(ruleset):
    checked = set()
    for match, _, _ in played(ruleset, 2):
        if "tell" in vars(match):
            continue

        def emit(event, audiences=None, match=match, emit=match.emit):
            emit(event, audiences)
            for shown, to in match.take_events():
                assert to is not None or "dice" not in shown
                if shown["type"] in ("glimpsed", "move"):
                    continue
                text = json.dumps({**shown, "player": ""})
                for audience in ("red", "blue", SPECTATOR) if to is None else to:
                    for key in match.unseen_by(audience):
                        name = match.battle.fighters[key].name
                        assert not re.search(rf'"{key}"|{name}\b', text), (audience, shown)
                        checked.add(shown["type"])

        match.emit = emit
    assert {"round", "turn", "attack", "checkpoint"} <= checked
