"""What a season can say about people, numbers and its own flow."""

from collections import Counter

import pytest

from support.seasons import BALLOT, PIT, Party, draft, episode, unlocks, vote
from trialmaster.modes.dice import Dice

WAIT = vote("end")
END = {"end": BALLOT}
NUMBERS = {"a": {"most": 99, "start": 7}, "b": {"least": -9, "most": 9, "start": 2}, "on": "flag"}
ROLE = unlocks(killer="role")


def says(text, do=(), **sections):
    """What the party reads, with Ann as the actor."""
    touch = {"add": {"a": 0, "b": 0}, "set": {"on": "on"}}
    scenes = {"a": vote({"go": "b", "do": [touch, *do]}), "b": {"text": text, **WAIT}, **END}
    party = Party(draft(scenes, variables=NUMBERS, **sections))
    party.pick("Ann", "b")
    party.time_out()
    return party.run.view("Bo")["scene"]["text"]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("{a * 2 + b} {a / b} {a - b - 1} {-b} {a / 0} {(a + 1) * b} {a + on}", "16 3 4 -2 0 16 8"),
        ("{a > b * 3 ? more | less}, {a = b ? same}, {on}", "more,, yes"),
        ("A {not on ? very} big {on ? {a > 9 ? red | blue} | grey} door", "A big blue door"),
        ("{visits b} {visits a} {visits end} {doom} {seen first.a ? seen}", "1 1 0 0 seen"),
        ("{actor is gatewarden ? G}{anybody is fowler ? F}{everybody is fowler ? E}", "GF"),
        ("{actor is not fowler ? N} {victim is fowler ? V | no victim}", "N no victim"),
        ("{actor.life > 0 and everybody.life > 0 and victim.life = 0 ? so}", "so"),
        (
            "{actor} hold{s} {their} breath. {They} {are} by {themself}.",
            "Ann holds her breath. She is by herself.",
        ),
        ("{living} {have} gone", "Ann, Bo and Cy have gone"),
        ("A { alone, and {" + "long " * 15 + "}", "A { alone, and {" + "long " * 15 + "}"),
    ],
)
def test_braces_are_filled_in(text, read):
    assert says(text) == read


def test_a_verb_agrees_with_a_name_or_a_pronoun():
    text = "{player} wait{s}. {They} {have} {their} reasons, and go{es}."
    party = Party(draft({"a": {"text": [{"to": "each", "text": text}], **BALLOT}}))
    assert "Bo waits. He has his reasons, and goes." in party.told("Bo")
    assert "Cy waits. They have their reasons, and go." in party.told("Cy")


def test_formulas_set_variables_within_their_bounds():
    do = [{"set": {"a": "a * b + 1", "on": "a > 99"}, "add": {"b": "a"}}]
    assert says("{a} {b} {on}", do) == "15 9 no"


def test_variations_go_by_visits_and_one_at_random_holds_still():
    hub = {"text": "{one | two | many} {& odd | even} {~x|y|z}", **vote("a", "end")}
    read, party = [], Party(draft({"a": hub, **END}))
    for _ in range(12):
        read.append(party.run.view("Ann")["scene"]["text"].split())
        party.all_pick("a")
    assert [each[:2] for each in read[:4]] == [
        ["one", "odd"],
        ["two", "even"],
        ["many", "odd"],
        ["many", "even"],
    ]
    assert len({each[2] for each in read}) > 1


def test_emphasis_and_speakers_come_beside_the_plain_text_and_never_from_a_name():
    text = [{"speaker": "The porter", "text": "It was *not* {actor}, nor 2 * 3 * 4."}]
    party = Party(draft({"a": vote("b"), "b": {"text": text, **BALLOT}}))
    party.run.seats["Ann"] = type(party.run.seats["Ann"])("Ann", "*Ann*", "party")
    party.pick("Ann", "b")
    party.time_out()
    event = party.events_of("scene")[-1]
    assert event["text"] == "The porter: It was *not* *Ann*, nor 2 * 3 * 4."
    spans = ["It was ", "not", " *Ann*, nor 2 * 3 * 4."]
    assert event["paragraphs"] == [{"speaker": "The porter", "spans": spans}]


def test_a_role_goes_to_anybody_and_shows_to_nobody_else():
    text = [{"to": "each", "when": "has killer", "text": "You did it."}]
    scenes = {
        "a": {"do": {"to": "random", "give": "killer"}, "go": "b"},
        "b": {"text": text, **WAIT},
        **END,
    }
    killers = Counter()
    for seed in range(20):
        party = Party(draft(scenes, unlocks=ROLE), seed=seed)
        (killer,) = (player for player, held in party.state.holdings.items() if held)
        killers[killer] += 1
        assert "You did it." in party.told(killer)
        assert party.labels(killer) == ["end", "Abstain"]
        others = [player for player in (*party.run.seats, "spectator") if player != killer]
        for other in others:
            assert "iller" not in party.told(other) + str(party.run.view(other))
            assert "did it" not in party.told(other) + str(party.run.view(other))
        public = [die for event, to in party.log if to is None for die in event.get("dice", ())]
        assert len(public) <= 1  # The first actor's.
    assert len(killers) == 3


def test_the_story_asks_what_the_victim_was_in_scenes_after_the_death():
    after = "{victim has killer ? Got | Missed} {victim}{victim has rope ? , with the rope}."
    scenes = {
        "a": {
            "do": {"to": "all", "only": "player is fowler", "give": ["killer", "rope"]},
            "go": "b",
        },
        "b": {"death": BALLOT["death"] | {"go": "after"}},
        "after": {"text": after, **vote("over")},
        "over": {"end": True},
    }
    for victim, read in ("Bo", "Got Bo, with the rope."), ("Cy", "Missed Cy."):
        party = Party(draft(scenes, unlocks=unlocks(killer="role", rope="item")))
        party.name(victim)
        view = party.run.view("Ann")
        assert view["scene"]["text"].endswith(read)
        assert (view["story"]["episode"]["number"], len(view["fighters"])) == (1, 2)
        party.all_pick("over")
        assert (party.run.story.key, party.state.stage) == ("second", "draft")


def test_the_clock_ends_the_scenes_after_a_death_with_no_second_one():
    scenes = {"a": vote("end"), **END, "after": vote("after", "over"), "over": {"end": True}}
    files = draft(episodes={
        "first": episode(scenes, aftermath="after"),
        "second": episode(END),
        "last": episode({"out": {"ending": "out"}}, doom={"ending": "dead"}),
    })  # fmt: skip
    party = Party(files)
    while party.run.story.key == "first":
        party.time_out()
    assert [grave.by for grave in party.state.graves] == ["doom"]
    assert party.state.visits["first.after"] == 1


def test_a_story_chooses_its_victim_by_a_variable_of_each_players():
    death = {
        "by": "story",
        "who": "player.greed >= everybody.greed",
        "text": "{victim}: {victim.greed}.",
    }
    scenes = {
        "a": {"each": [{"say": "Grab", "do": {"add": {"greed": "1d4 + 1"}}}], "go": "b"},
        "b": {"death": death},
    }
    party = Party(draft(scenes, player_variables={"greed": {"most": 9}}))
    party.pick("Cy", "Grab")
    party.time_out()
    (grave,) = party.state.graves
    assert (grave.player, grave.by) == ("Cy", "story")
    assert grave.text in [f"Cy: {n}." for n in range(2, 6)]


def test_once_is_for_the_party_in_a_vote_and_for_each_player_alone():
    options = vote({"say": "One", "go": "a", "once": True}, {"say": "Two", "go": "a", "once": True})
    party = Party(
        draft(
            {"a": {"each": [{"say": "Peek", "once": True}], **options, "otherwise": "end"}, **END}
        )
    )
    party.pick("Ann", "Peek")
    party.time_out()
    party.all_pick("One")
    assert list(party.run.prompts) == ["Bo", "Cy"]
    party.time_out()
    assert party.labels("Ann") == ["Two", "Abstain"]
    party.all_pick("Two")
    party.time_out()
    assert party.state.stage == "ballot"


def test_a_shared_scene_returns_to_each_caller_in_any_episode():
    tick = {"tick": {"text": "Tick.", "do": {"add": {"a": 1}}, "return": True}}
    first = {"a": {"call": "tick", "go": "b"}, "b": {"call": "tick", **BALLOT}}
    party = Party(
        draft(first, {"c": {"call": "tick", **BALLOT}}, scenes=tick, variables={"a": {"most": 9}})
    )
    assert (party.state.scene, party.state.values, party.state.doom) == ("b", {"a": 2}, 0)
    party.name("Cy")
    party.draft()
    assert (party.state.scene, party.state.values, party.state.callers) == ("c", {"a": 3}, [])


def test_random_branches_go_by_their_weights(monkeypatch):
    ways = [{"go": "b", "weight": 3}, {"go": "c"}, {"go": "d", "weight": 99, "when": "living = 2"}]
    files, scenes = draft({"a": {"random": ways}, "b": BALLOT, "c": BALLOT, "d": BALLOT}), []
    for face in 1, 2, 3, 4:
        monkeypatch.setattr(Dice, "_draw", lambda _, sides, face=face: face if sides == 4 else 1)
        scenes.append(Party(files).state.scene)
    assert scenes == ["b", "b", "b", "c"]


@pytest.mark.parametrize(
    ("face", "scene"), [(100, "critical"), (55, "pass"), (30, "fail"), (1, "fumble")]
)
def test_a_check_has_a_difs_from_a_variable_and_four_results(face, scene, monkeypatch):
    ways = {result: result for result in ("critical", "pass", "fail", "fumble")}
    check = {"skill": "juggling", "difs": "15 + 5 * a", "who": "actor", **ways}
    scenes = {"a": {"do": {"add": {"a": 0}}, "check": check}, **dict.fromkeys(ways, BALLOT)}
    party = Party(draft(scenes, variables={"a": NUMBERS["a"]}))
    assert "DIFS 50" in party.run.prompts[party.state.actor].text
    monkeypatch.setattr(party.run.dice, "_draw", lambda sides: face)
    party.time_out()
    assert party.state.scene == scene


def test_a_choice_that_must_be_answered_has_no_way_out_and_a_timeout_takes_the_first():
    each = [{"say": key, "do": {"give": key}} for key in ("climb", "swim")]
    party = Party(
        draft(
            {"a": {"each": each, "must_pick": True, **BALLOT}},
            unlocks=unlocks(climb="skill", swim="skill"),
        )
    )
    assert party.labels("Ann") == ["climb", "swim"]
    party.pick("Ann", "swim")
    party.run.concede("Bo")
    party.time_out()
    assert party.state.holdings == {"Ann": ["swim"], "Bo": ["climb"], "Cy": ["climb"]}


def test_an_option_for_one_player_is_seen_by_no_other_and_needs_no_vote():
    options = vote("end", {"say": "Pull the cord", "go": "stop", "only": "player is fowler"})
    party = Party(draft({"a": options, "stop": BALLOT, **END}))
    assert party.labels("Ann") == ["end", "Abstain"]
    party.pick("Bo", "Pull the cord")
    party.all_pick("end")
    assert (party.state.scene, party.state.actor) == ("stop", "Bo")


def test_what_a_secret_is_used_for_stays_private():
    use = {"say": "Breathe out", "when": "has trick", "do": {"give": "lungs", "harm": 3}}
    check = {"skill": "wit", "difs": 50, "pass": "end", "fail": "end"}
    scenes = {
        "a": {
            "do": {"to": "all", "only": "player is fowler", "give": "trick"},
            "each": [use],
            "check": check,
        },
        **END,
    }
    party = Party(
        draft(
            scenes, unlocks=unlocks(trick="secret", lungs={"kind": "skill", "bonus": {"wit": 25}})
        )
    )
    party.pick("Bo", "Breathe out")
    assert "Bo gains Lungs" in party.told("Bo")
    assert "lungs" in party.run.view("Bo")["secrets"]
    assert "ungs" not in party.told("Ann") + str(party.run.view("Ann"))
    assert [event["type"] for event, to in party.log if to is None and "Bo" in event["text"]] == [
        "drafted"
    ]
    own, seen = (party.run.prompts[player].options[0] for player in ("Bo", "Ann"))
    assert (own.chances["Bo"] - seen.chances["Bo"], seen.text) == (25, "")


def test_of_two_who_search_one_bed_only_the_finder_is_told_of_a_find():
    search = {"say": "Search", "text": "You find a slate.", "do": {"give": "slate"}}
    files, finders = (
        draft({"a": {"each": [search], **BALLOT}}, unlocks=unlocks(slate="item")),
        set(),
    )
    for seed in range(8):
        party = Party(files, seed=seed, bots=["Cy"])
        party.all_pick("Search")
        for player, held in party.state.holdings.items():
            assert ("You find a slate." in party.told(player)) == bool(held)
            assert ("before you" in party.told(player)) != bool(held)
            finders |= {player} if held else set()
    assert finders == {"Ann", "Bo"}


def test_a_fight_that_is_not_deadly_kills_nobody_however_it_goes():
    fight = {"encounter": "boar", "won": "end", "lost": "beaten", "deadly": False}
    party = Party(draft({"a": {"fight": fight}, "beaten": WAIT, **END}, **PIT))
    party.set_life(Ann=-99, Bo=-99, Cy=0)
    party.run._settle()
    assert (party.state.scene, party.state.graves) == ("beaten", [])
    assert [party.run.story.life(player) for player in party.state.living] == [1, 1, 1]


def test_a_scene_that_shows_nothing_does_not_give_away_its_id():
    scenes = {"a": {"random": [{"go": "poisoned"}]}, "poisoned": {"go": "b"}}
    party = Party(draft({**scenes, "b": {"text": "She is dead.", **WAIT}, **END}))
    assert [event["scene"] for event in party.events_of("scene")] == ["a", "poisoned", "b"]
    assert [e["scene"] for e, to in party.log if e["type"] == "scene" and to is None] == ["b"]


def test_what_was_gained_in_private_is_handed_over_and_used_in_private():
    steal = {"say": "Steal", "private": True, "do": {"give": "tonic"}}
    things = unlocks(tonic={"kind": "item", "heals": 5})
    party = Party(draft({"a": {"each": [steal], **WAIT}, **END}, unlocks=things))
    party.set_life(Cy=3)
    party.pick("Bo", "Steal")
    party.time_out()
    party.pick("Bo", "Hand over Tonic", "Cy")
    assert "onic" not in str(party.run.view("Ann"))
    party.pick("Cy", "Use up Tonic")
    assert "Bo hands Tonic to Cy.\nCy uses up Tonic." in party.told("Cy")
    assert "onic" not in party.told("Ann")
