"""A story says what is going on, and why it went as it did."""

from random import Random

import pytest

from support.battles import shipped
from support.seasons import BALLOT, Party, draft, unlocks, vote
from trialmaster.modes.arena import ARENA
from trialmaster.modes.match import REPLAY, SPECTATOR, Answer
from trialmaster.modes.simulate import new_match

FORK = {"fork": vote("left", "right"), "left": BALLOT, "right": BALLOT}


def said(party, kind):
    return [event["text"] for event in party.events_of(kind)]


def test_a_tie_says_what_broke_it():
    party = Party(draft(FORK, FORK))
    for player, way in ("Ann", "left"), ("Bo", "right"), ("Cy", "Abstain"):
        party.pick(player, way)
    tie = "The votes: “left” 1, “right” 1. That is a tie between “left” and “right”."
    assert said(party, "tally") == [f"{tie} The dice pick “{party.state.scene}”."]
    party.name("Cy")
    party.draft()
    for player, way in ("Ann", "left"), ("Bo", "right"), ("Cy", "right"):
        party.pick(player, way)
    assert said(party, "tally")[1] == f"{tie} The ghosts: “right” 1."


def test_a_vote_that_all_agree_on_needs_no_tally():
    party = Party(draft(FORK))
    party.all_pick("left")
    assert said(party, "tally") == []


def test_a_tied_ballot_names_the_tied_and_the_dice():
    party = Party(draft())
    for voter, named in ("Ann", "Bo"), ("Bo", "Cy"), ("Cy", "Ann"):
        party.pick(voter, "Name", named)
    assert said(party, "ballot") == [
        "The votes: Ann 1, Bo 1, Cy 1. That is a tie between Ann, Bo and Cy."
        f" The dice pick {party.state.dead[0]}."
    ]


def test_a_death_says_why_it_fell_on_a_leaver_or_the_weakest():
    party = Party(draft())
    party.run.concede("Cy")
    party.name("Bo")
    assert said(party, "verdict") == ["Cy has left the run, and so is the one to die."]
    party = Party(draft())
    party.set_life(Bo=3)
    party.time_out()
    assert said(party, "verdict") == ["Doom takes the one with the least Life: Bo."]


def test_only_the_voter_sees_their_own_vote():
    party = Party(draft())
    party.pick("Ann", "Name", "Bo")
    answers = {who: party.run.view(who).get("answer") for who in ("Ann", "Bo", SPECTATOR, REPLAY)}
    assert answers == {"Ann": "Name Bo", "Bo": None, SPECTATOR: None, REPLAY: None}


@pytest.mark.parametrize(
    ("when", "waiting"),
    [("", ["Bo", "Cy"]), ("living > 1 or has guilt", ["Bo", "Cy"]), ("not has guilt", [])],
)
def test_a_personal_choice_names_who_is_awaited_unless_a_secret_decides_it(when, waiting):
    each = [{"say": "Hide", **({"when": when} if when else {})}]
    finding = {"each": [{"say": "Pry", "do": {"give": "guilt"}}], "go": "b"}
    scenes = {"a": finding, "b": {"each": each, "go": "end"}, "end": BALLOT}
    party = Party(draft(scenes, unlocks=unlocks(guilt="secret")))
    party.all_pick("Do nothing")
    party.pick("Ann", "Hide")
    assert party.run.view("Ann")["story"]["waiting"] == list(party.run.awaited("Ann")) == waiting


def test_who_tries_shows_each_chance_and_the_party_its_sheets():
    check = {"skill": "agility", "difs": 60, "who": "chosen", "pass": "end", "fail": "end"}
    party = Party(draft({"a": {"check": check}, "end": BALLOT}))
    story = party.run.view("Ann")["story"]
    sheets = {player: member["sheet"] for player, member in story["party"].items()}
    assert party.run.prompts["Ann"].options[0].chances == {
        player: 41 + sheet.get("Agility", 0) + sheet["Physique"] // 2
        for player, sheet in sheets.items()
    }


@pytest.mark.parametrize(
    ("ruleset", "skill", "difficulty"),
    [("d100", "strength", 60), ("action-points", "dex", 12), ("dice-pool", "athletics", 5)],
)
def test_a_stated_chance_is_how_often_the_check_passes(ruleset, skill, difficulty):
    match = new_match(shipped(), ARENA, ruleset, 2, Random(1))
    for player in list(match.prompts):
        match.timeout(player)
    rules, fighter = match.battle.rules, match.battle.fighters["f1"]
    passed = sum(rules.check(fighter, skill, difficulty, 1) for _ in range(2000))
    assert 0 < rules.chance(fighter, skill, difficulty, 1) == pytest.approx(passed / 20, abs=3)


def test_a_scenes_id_is_not_told_as_the_cause_of_harm():
    party = Party(draft({"white-lie": {"do": {"harm": 9, "panic": 50}, **BALLOT}}))
    told = said(party, "harm") + said(party, "check")
    assert " Life." in told[0]
    assert "face their fear" in told[1]
    assert "white" not in str(told)


def test_the_compass_says_where_it_leads_and_discoveries_keep_their_texts():
    gifts = unlocks(needle={"kind": "compass", "text": "It points back."})
    scenes = {"a": {"place": True, "do": {"give": "needle"}, **vote("b")}, "b": BALLOT}
    party = Party(draft(scenes, unlocks=gifts))
    holder = party.state.actor
    assert party.run.view("Ann")["story"]["compass"]["places"] == []
    party.all_pick("b")
    assert party.run.view("Ann")["story"]["compass"]["places"] == ["A"]
    party.run.call_time()
    assert party.run.outcome.discoveries[holder]["texts"] == {
        "compass": {"needle": "It points back."}
    }


@pytest.mark.parametrize(("ruleset", "pool"), [("d100", "Life"), ("action-points", "HP")])
def test_a_tiebreak_names_the_pool_that_decided_and_no_move_is_called_free(ruleset, pool):
    match = new_match(shipped(), ARENA, ruleset, 2, Random(1))
    for player in list(match.prompts):
        match.timeout(player)
    (prompt,) = match.prompts.values()
    assert all(
        "a square" in o.cost or "squares" in o.cost for o in prompt.options if o.kind == "move"
    )
    match.battle.rules.set_health(match.battle.fighters["f1"], 3)
    match.call_time()
    assert match.outcome.text.endswith(f"Blue wins on {pool} left.")


def test_one_who_lets_the_draft_run_out_contests_nobodys_card():
    party = Party(draft(FORK, FORK))
    party.all_pick("left")
    party.name("Cy")
    first = party.run.prompts["Ann"].options[0].key
    party.run.answer("Ann", Answer(first))
    party.run.timeout("Bo")
    assert (party.state.cards["Ann"], party.state.stage != "draft") == (first, True)
