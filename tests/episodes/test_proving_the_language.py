"""The prover on roles, formulas, calls and the scenes after a death, held against the engine."""

from collections import Counter
from random import Random

import pytest

from support.battles import shipped
from support.seasons import BALLOT, OUT, checked, draft, unlocks, vote
from trialmaster.episodes import api, outline, prover
from trialmaster.episodes.checking import check_files
from trialmaster.episodes.counterexamples import steps_along
from trialmaster.episodes.followed import names_in
from trialmaster.episodes.stepping import Stepper
from trialmaster.episodes.steps import Playthrough

DEAD = {"ending": "dead"}
SKILLS = unlocks(climb="skill", swim="skill")
LEARN = {"each": [{"say": key, "do": {"give": key}} for key in SKILLS], **BALLOT}
BY_SKILL = {
    "a": vote(*({"say": key, "go": "out", "when": f"has {key}"} for key in SKILLS)),
    "out": OUT,
}


def gate(when):
    return {"a": {"go": [{"when": when, "go": "out"}, {"go": "no"}]}, "out": OUT, "no": DEAD}


def verdict(files):
    report = checked(files)
    assert report.proofs, report.problems
    return report.proofs[2]


def test_a_counterexample_names_doing_nothing_and_must_pick_mends_it():
    report = checked(draft({"a": LEARN}, escape=BY_SKILL, unlocks=SKILLS))
    (problem,) = report.problems
    assert "a player can choose “Do nothing”" in problem.message
    assert "“climb” needs `has climb`" in problem.message
    assert "must_pick" in problem.suggestion
    assert (
        checked(draft({"a": LEARN | {"must_pick": True}}, escape=BY_SKILL, unlocks=SKILLS)).problems
        == []
    )


def test_an_ending_with_no_escape_can_be_intended():
    first = {"a": vote({"say": "Cut", "go": "b", "do": {"set": {"cut": "yes"}}}, "b"), "b": BALLOT}
    for intended, expected in (False, "counterexample"), (True, "proved"):
        endings = {
            "out": {"title": "Out", "text": "Air.", "escaped": True},
            "dead": {"title": "Dead", "text": "Dark.", "escaped": False, "intended": intended},
        }
        assert (
            verdict(
                draft(first, escape=gate("not cut"), variables={"cut": "flag"}, endings=endings)
            )
            == expected
        )


ROLE = {"do": {"to": "random", "give": "killer"}}
UNMASK = {"death": {"by": "story", "who": "has killer", "text": "Gone."}}
N = {"variables": {"n": {"most": 20}}}


@pytest.mark.parametrize(
    ("first", "when", "sections", "expected"),
    [
        (ROLE | BALLOT, "not has killer", {"unlocks": unlocks(killer="role")}, "counterexample"),
        (ROLE | UNMASK, "not has killer", {"unlocks": unlocks(killer="role")}, "proved"),
        (ROLE | UNMASK, "victim has killer", {"unlocks": unlocks(killer="role")}, "proved"),
        ({"do": {"set": {"n": "2d4"}}} | BALLOT, "n >= 2", N, "proved"),
        ({"do": {"set": {"n": "2d4"}}} | BALLOT, "n < 8", N, "counterexample"),
        (
            {"do": {"to": "all", "add": {"n": 2}}} | BALLOT,
            "n = 2",
            {"player_variables": N["variables"]},
            "proved",
        ),
        (
            {"do": {"add": {"n": 2}}} | BALLOT,
            "n = 2",
            {"player_variables": N["variables"]},
            "counterexample",
        ),
        (BALLOT, "seen first.a and visits first.a = 1", {}, "proved"),
        (BALLOT, "visits first.a > 1", {}, "counterexample"),
        (BALLOT, "actor is fowler", {}, "proved"),
        (BALLOT, "victim is fowler", {}, "counterexample"),
        (BALLOT, "actor.life > 5", {}, "not proved"),
        (BALLOT, "doom < 5", {}, "not proved"),
    ],
)
def test_the_way_out_turns_on(first, when, sections, expected):
    assert verdict(draft({"a": first}, escape=gate(when), **sections)) == expected


def test_what_is_not_proved_is_named_and_is_no_error():
    report = checked(draft(escape=gate("actor.life > 5")))
    assert [(p.code, p.severity) for p in report.problems] == [("not-proved", "warning")]
    assert "a player's Life" in report.problems[0].message


def test_options_that_run_out_are_found():
    hub = vote({"go": "a", "once": True}, {"go": "b", "once": True})
    scenes = {"a": hub, "b": vote("a", {"go": "end", "when": "visits a = 1"}), "end": BALLOT}
    assert verdict(draft(scenes)) == "counterexample"
    assert verdict(draft(scenes | {"a": hub | {"otherwise": "end"}})) == "proved"


def test_a_way_on_that_rests_on_one_player_is_noted_for_runs_that_players_leave():
    scenes = {"a": {**ROLE, **vote({"go": "end", "only": "has killer"})}, "end": BALLOT}
    report = checked(draft(scenes, unlocks=unlocks(killer="role")))
    assert (report.problems, report.proofs[3]) == ([], "proved")
    assert ["leaves: in `first`" in note for note in report.notes] == [True]
    assert checked(draft()).notes == []


WHENS = [
    "n > 1", "n = m", "has killer", "anybody has killer", "victim has killer", "actor has knack",
    "has rope", "victim has rope", "everybody.m > 0", "m > 0", "visits s1 < 2", "seen first.s2",
    "actor is fowler",
]  # fmt: skip
EFFECTS = [
    {"add": {"n": "1d2"}}, {"set": {"n": "m + 1"}}, {"add": {"m": 1}}, {"give": "rope"},
    {"to": "random", "give": "killer"}, {"to": "all", "only": "m = 0", "give": "knack"},
    {"to": "others", "add": {"m": 1}}, {"take": "killer"},
]  # fmt: skip


def random_season(rng):
    def when(key="when", chance=0.4, alone=False):
        if rng.random() >= chance:
            return {}
        negation, test = rng.choice(["", "not "]), rng.choice(WHENS)
        # A role is asked of somebody, and never of the party.
        who = "actor " * (test == "has killer" and key == "when" and not alone)
        return {key: negation + who + test}

    def do():
        return {"do": when() | rng.choice(EFFECTS)}

    def scene(number):
        onward, other = f"s{number + 1}", f"s{rng.randint(1, 3)}"
        own = {"each": [{"say": "Look", "once": rng.random() < 0.3, **when(alone=True), **do()}]}
        options = (
            {
                "go": way,
                "say": f"{n}",
                "once": rng.random() < 0.2,
                **when(),
                **when("only", 0.15),
                **do(),
            }
            for n, way in enumerate((onward, other))
        )
        exit_ = rng.choice([
            vote(*options),
            {"random": [{"go": onward, **do()}, {"go": "s3", **when()}]},
            {"check": {"skill": "wit", "difs": "40 + 40 * n", "pass": onward, "fail": "s3"}},
        ])  # fmt: skip
        return do() | exit_ | rng.choice([{}, own, own | {"must_pick": True}, {"call": "shared"}])

    death = rng.choice([BALLOT["death"], {"by": "story", "text": "Gone.", **when("who", 0.8)}])
    first = {"s0": {"call": "shared", "go": "s1"}, "s1": scene(1), "s2": scene(2)}
    first |= {"s3": {"death": death | {"go": "after"}}, "after": do() | {"end": True}}
    every = [{"when": "party > 2", **each} for each in EFFECTS]
    escape = {"s0": {"do": every, "go": "s1"}, "s1": scene(1), "s2": scene(2)}
    escape["s3"] = vote({"go": "out", **when(chance=0.7)})
    return draft(
        first,
        escape=escape | {"out": OUT},
        party={"least": 2, "most": 3},
        scenes={"shared": do() | {"return": True}},
        variables={"n": {"most": 2}},
        player_variables={"m": {"most": 1}},
        unlocks=unlocks(killer="role", knack="skill", rope="item"),
    )


def test_short_cuts_give_the_verdict_of_following_all_and_the_engine_plays_each_counterexample():
    verdicts, library = Counter(), shipped()
    for seed in range(60):
        season = check_files(random_season(Random(seed)), library, prove=False).sound()
        proof = prover.prove(season, library.books["d100"], 2)
        whole = prover._Search(season, library.books["d100"], 2)
        for (_, key, _, name), _, scene in outline.scenes(season):
            read = {n for text in outline.formulas(season, scene) for n in names_in(text, season)}
            once = {f"taken {key}.{name}.{part}.{n}" for part in ("each", "vote") for n in (0, 1)}
            whole.follow(read | once | {f"seen {name}"})
        assert proof.verdict == ("counterexample" if whole.run() else "proved"), seed
        verdicts[proof.verdict] += 1
        assert api.playtest(season, 2, library=library)["failures"] == [], seed
        if proof.way:
            steps, arrived = steps_along(season, library, 2, proof.way)
            stepper = Stepper(season, library, Playthrough(party=2))
            for step in steps:
                stepper.take(step)
            assert arrived, (seed, proof.choices)
            assert stepper.story.bill.index(stepper.story.key) >= stepper.story.bill.index(
                proof.way[-1].episode
            )
    assert min(verdicts["proved"], verdicts["counterexample"]) >= 10
