import json
import re
from pathlib import Path

import pytest

from support.battles import shipped
from support.seasons import BALLOT, OUT, checked, draft, unlocks, vote
from trialmaster.episodes import api, prover
from trialmaster.episodes.folders import STARTER
from trialmaster.episodes.sources import read_files

TEXT = "text: Water runs past your boots. To the left, something is chewing."
WHEN = "when: has chalk-marks and water < 2"
CARDS = "[gatewarden, fowler, lamplighter, ferryman]"

# The code; the starter's text and what replaces it; a part of what the author is told.
TYPED = [
    ("syntax", "go: den", "go: [den", "quotes"),
    ("syntax", "title: The Long", "title: |\n \n   The Long", "indentation"),
    ("syntax", "title: The Long", "title:\xa0The Long", "no-break"),
    ("syntax", "format: 1", "```yaml\nformat: 1", "Markdown"),
    ("tab", "            go: den", "\tgo: den", "spaces"),
    ("colon-in-text", TEXT, "text: He says: run", "`|`"),
    ("tag", "when: alarm", "when: ! alarm", "not alarm"),
    ("comment", TEXT, "text: Cell #4 is open", "quotes"),
    ("too-deep", TEXT, "text: " + "[" * 600, "32"),
    ("too-large", TEXT, "text: " + "x" * 300_000, "256 KiB"),
    ("unknown-format", "format: 1", "format: 2", "not 2"),
    ("duplicate-key", "title: The fork", "title: A\n        title: B", "on line 9"),
    ("duplicate-key", "\nmonsters:", "\nescape: shaft\nmonsters:", "season.yaml"),
    ("unknown-key", "vote: #", "vot: #", "`vote`"),
    ("unknown-key", "\nunlocks:", "\nunlock:", "`unlocks`"),
    ("missing-key", "ruleset: d100", "", "`ruleset`"),
    ("missing-value", TEXT, "text:", "no value"),
    ("wrong-type", "difs: 45", "difs: hard", "whole number"),
    ("bad-value", "alarm: true", "alarm: 3", "true or false"),
    ("unknown-name", "go: den", "go: dne", "`den`"),
    ("unknown-name", WHEN, "when: living > 7 and alram", "`alarm`"),
    ("unknown-name", "after {victim}", "after {victm}", "`victim`"),
    ("unknown-name", "bonus: {agility: 20}", "card: {main_hand: saber}", "`sabre`"),
    ("unknown-name", "like: gallows-hound", "like: gallow-hound", "`gallows-hound`"),
    ("bad-condition", WHEN, "when: water && alarm", "&& alarm"),
    ("bad-condition", WHEN, "when: chalk-marks", "has chalk-marks"),
    ("bad-condition", WHEN, "when: water > 9", "0 to 3"),
    ("bad-order", "pump-room: 3", "pump-room: 2", "party of 2"),
    ("bad-map", "[a2, a3, a4]", "[a2]", "3 starts"),
    ("illegal-build", "\nmonsters:", "\ncards: {x: {like: fowler, level: 4}}\nmonsters:", "dice"),
    ("wrong-level", "rating: 3 #", "rating: 4 #", "not 4"),
    ("too-few-cards", CARDS, "[fowler]", "needs 3"),
    ("misplaced", "kind: clue", "kind: clue\n    heals: 3", "`heals`"),
    ("misplaced", "title: The Long", "title: The {actor} Long", "`{actor}`"),
    ("misplaced", "title: The Long", "title: The {Actr} Long", "`{Actr}`"),
    ("unknown-name", "title: The fork", "title: The {actr} fork", "`actor`"),
    ("two-exits", "out: {ending: daylight}", "out: {ending: daylight, go: fall}", "Split"),
    ("unreachable", "go: ledge", "go: den", "go: ledge"),
    ("dead-end", "fall: {ending: drowned}", "fall: {text: Well}", "nowhere"),
    ("dead-end", "fall: {ending: drowned}", "fall: {go: fall}", "loop"),
    ("never-set", ", set: {alarm: true}", "", "`alarm`"),
    ("never-granted", "do: {give: rope}", "", "give: rope"),
    ("unknown-skill", "skill: strength", "skill: strenght", "`strength`"),
    ("no-effect", "bonus: {agility: 20}", "", "has rope"),
]
ELSEWHERE = """unreadable not-utf8 bad-pack skipped-clue no-death no-escape bound-reached
impossible-check out-of-time skipped-file bad-picture no-alt not-proved test-failed"""


def starter(*edits):
    files, _ = read_files(STARTER)
    for old, new in edits:
        name = next(name for name, data in files.items() if old.encode() in data)
        files[name] = files[name].replace(old.encode(), new.encode(), 1)
    return files


def codes(report):
    return {problem.code for problem in report.problems}


def test_an_accent_is_the_same_however_it_was_saved():
    edits = ("go: ledge", "go: caf\xe9"), ("      ledge:", "      cafe\u0301:")
    assert codes(checked(starter(*edits))) == set()


@pytest.mark.parametrize(("code", "old", "new", "hint"), TYPED, ids=[row[0] for row in TYPED])
def test_a_mistake_gets_its_code_and_a_hint(code, old, new, hint):
    report = checked(starter((old, new)))
    assert codes(report) == {code}
    assert hint in str(report.problems[0])
    assert (report.season is None) == (report.problems[0].severity == "error")


def test_every_documented_code_has_an_example():
    table = Path("docs/authors/season-format.md").read_text().partition("## Codes")[2]
    cells = " ".join(re.findall(r"^\|(.*?)\|", table, re.MULTILINE))
    assert set(re.findall("`(.*?)`", cells)) == {row[0] for row in TYPED} | set(ELSEWHERE.split())


def test_one_pass_finds_problems_of_every_sort_each_on_its_line():
    edits = ("difs: 45", "difs: hard"), ("go: den", "go: dne"), (WHEN, "when: has chalk")
    problems = checked(starter(*edits)).problems
    assert [p.source[p.column - 1 :][:4] for p in problems] == ["dne", "hard", "has "]


@pytest.mark.parametrize("text", ["no", "on", "1:30", "1.10", "Ça va, 世界 🙂"])
def test_text_stays_as_typed_and_zeros_do_not_make_octal(text):
    files = starter((TEXT, f"text: {text}"), ("difs: 45", "difs: 010"), ("after: 8", "after: 08"))
    episodes = checked(files).sound().episodes
    scenes = episodes["gallery"].scenes
    assert (scenes["fork"].text, scenes["ledge"].check.difs) == (text, 10)
    assert episodes["shaft"].doom.after == 8


def test_windows_files_give_the_same_season_and_hash():
    saved = {
        name: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") for name, data in starter().items()
    }
    assert checked(saved).sound().pack() == checked(starter()).sound().pack()
    assert api.pack_of(checked(saved)).hash == api.pack_of(checked(starter())).hash


def test_files_that_cannot_be_used_are_refused(tmp_path):
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
    assert codes(checked({"season.yaml": bomb.encode()})) == {"too-large"}
    assert codes(checked({f"{n}.yaml": b"" for n in range(65)})) == {"too-large"}
    assert codes(checked({"season.yaml": "title: é".encode("cp1252")})) == {"not-utf8"}
    assert codes(api.check(tmp_path, shipped())) == {"unreadable"}
    packed = api.pack(checked(starter()), tmp_path)
    assert api.check(packed, shipped()).sound().id == "starter"
    packed.write_bytes(packed.read_bytes().replace(b"Salt", b"Coal"))
    assert codes(api.check(packed, shipped())) == {"bad-pack"}


def giving(key):
    return {"end": {"do": {"give": key}, **BALLOT}}


def door(when):
    return {"door": vote({"go": "out", "when": when}), "out": OUT}


def test_a_needed_clue_may_not_lie_in_a_skipped_episode():
    [problem] = checked(
        draft(None, giving("map"), door("has map"), unlocks=unlocks(map="clue"))
    ).problems
    assert (problem.code, "party of 2" in problem.message) == ("skipped-clue", True)


@pytest.mark.parametrize(
    ("kind", "when", "verdict"),
    [
        ("clue", "has key", "proved"),
        ("item", "has key", "counterexample"),
        ("skill", "has key", "counterexample"),
        ("item", "has key or lost key", "proved"),
    ],
)
def test_the_escape_must_outlive_a_keys_holder(kind, when, verdict):
    report = checked(draft(giving("key"), None, door(when), unlocks=unlocks(key=kind)))
    assert report.proofs == {2: verdict, 3: verdict}
    if verdict != "proved":
        assert codes(report) == {"no-escape"}
        assert "first/end: one dies by ballot, with `key`" in report.problems[0].message


def test_a_counterexample_lists_the_choices_that_lead_to_a_trap():
    first = {
        "a": vote("hall", {"say": "Kick it", "go": "roll"}),
        "roll": {
            "check": {
                "skill": "agility",
                "difs": 1,
                "pass": "hall",
                "fail": {"do": {"set": {"alarm": "true"}}, "go": "hall"},
            }
        },
        "hall": vote({"go": "end", "when": "not alarm"}),
        "end": BALLOT,
    }
    [problem] = checked(draft(first, variables={"alarm": "flag"})).problems
    assert problem.code == "no-death"
    assert "(1) first/a: “Kick it”; (2) first/roll: the check fails" in problem.message


@pytest.mark.parametrize(("steps", "verdict"), [(5, "proved"), (6, "counterexample")])
def test_the_escape_must_fit_its_doom_clock(steps, verdict):
    scenes = {f"s{n}": vote(f"s{n + 1}") for n in range(steps)} | {f"s{steps}": OUT}
    assert checked(draft(escape=scenes)).proofs[2] == verdict


@pytest.mark.parametrize(("kind", "verdict"), [("compass", "counterexample"), ("item", "proved")])
def test_the_search_follows_the_compass(kind, verdict):
    first = {
        "a": {"place": True, "do": {"give": "needle"}, **vote({"go": "b", "when": "not seen b"})},
        "b": vote("end"),
        "end": BALLOT,
    }
    assert checked(draft(first, unlocks=unlocks(needle=kind))).proofs[2] == verdict


def test_a_search_that_hits_its_bound_claims_nothing(monkeypatch):
    monkeypatch.setattr(prover, "MAX_MOVES", 5)
    report = checked(starter())
    assert (codes(report), set(report.proofs.values())) == ({"bound-reached"}, {"bound reached"})
    assert report.season is not None


def leap(difs, fail="fall"):
    return {"check": {"skill": "agility", "difs": difs, "pass": "out", "fail": fail}}


@pytest.mark.parametrize(
    ("difs", "found"), [(100, set()), (150, {"impossible-check", "no-escape"})]
)
def test_an_escape_may_not_need_a_roll_that_no_card_can_make(difs, found):
    escape = {"gap": leap(difs), "out": OUT, "fall": {"ending": "dead"}}
    assert codes(checked(draft(escape=escape))) == found


def test_an_unlock_that_the_survivor_is_sure_of_counts_towards_a_roll():
    escape = {"gap": leap(150), "out": OUT, "fall": {"ending": "dead"}}
    wings = unlocks(wings={"kind": "clue", "bonus": {"agility": 60}})
    assert codes(checked(draft(giving("wings"), None, escape, unlocks=wings))) == set()


def test_a_retry_that_can_never_pass_is_no_way_to_the_death():
    first = {"gap": {"do": {"doom": -1}, **leap(150, "gap")}, "out": BALLOT}
    assert codes(checked(draft(first))) == {"impossible-check", "no-death"}


@pytest.mark.parametrize(
    ("doom", "found"), [({}, set()), ({"after": 12}, {"out-of-time", "no-death"})]
)
def test_a_long_way_fits_the_default_clock_and_not_a_short_one(doom, found):
    corridor = {f"s{n}": vote(f"s{n + 1}") for n in range(20)} | {"s20": BALLOT}
    season = json.loads(draft(corridor)["season.yaml"])
    season["episodes"]["first"]["doom"] = doom
    assert codes(checked({"season.yaml": json.dumps(season).encode()})) == found


@pytest.mark.parametrize("name", ["किनारा", "уступ", "ขอบผา", "岩棚"])
def test_an_id_may_be_in_any_script(name):
    edits = ("go: ledge", f"go: {name}"), ("      ledge:", f"      {name}:")
    assert codes(checked(starter(*edits))) == set()


def test_a_file_that_an_editor_misnamed_is_reported(tmp_path):
    api.new(tmp_path)
    (tmp_path / "notes.txt").write_text("Ideas")
    assert codes(api.check(tmp_path, shipped())) == set()
    (tmp_path / "more.yaml.txt").write_text("unlocks: {}")
    report = api.check(tmp_path, shipped())
    assert (codes(report), report.season) == ({"skipped-file"}, None)
