"""What `check` says of mistakes in the language, in pictures, and in an author's tests."""

import json
from io import BytesIO

import pytest
from PIL import Image

from support.battles import shipped
from support.seasons import BALLOT, PIT, SQUARE, checked, draft, unlocks, vote, write_season
from trialmaster.episodes import api
from trialmaster.episodes.checking import check_files

AFTER = {"death": BALLOT["death"] | {"go": "b"}}
CHECK = {"skill": "wit", "pass": "c", "fail": "c"}
FIGHT = {"encounter": "boar", "won": "c"}


@pytest.mark.parametrize(
    ("scenes", "code", "words"),
    [
        ({"a": {"text": "{n: high|low}", **BALLOT}}, "bad-condition", "?"),
        ({"a": {"text": "{n > 1 ? a | b | c}", **BALLOT}}, "bad-value", "3 texts"),
        ({"a": {"text": "{holder rpe}", **BALLOT}}, "unknown-name", "`rope`"),
        ({"a": {"text": "{actor.n}", **BALLOT}}, "unknown-name", "player_variables"),
        ({"a": {"text": "{n-1}", **BALLOT}}, "unknown-name", "n - 1"),
        ({"a": {"text": "{1d6 > 3 ? a}", **BALLOT}}, "bad-condition", "Dice"),
        ({"a": {"text": "{actor is fouler ? a}", **BALLOT}}, "unknown-name", "`fowler`"),
        ({"a": {"text": "{seen end ? a}", **BALLOT}}, "unknown-name", "seen second.end"),
        ({"a": {"text": "{n and has rope ? a}", **BALLOT}}, "bad-condition", "number"),
        ({"a": {"do": {"harm": "has rope"}, **BALLOT}}, "bad-condition", "true or false"),
        ({"a": {"do": {"harm": "lots"}, **BALLOT}}, "wrong-type", "2d6"),
        ({"a": {"do": {"add": {"n": "n-1"}}, **BALLOT}}, "unknown-name", "n - 1"),
        ({"a": {"do": {"set": {"n": "n-1"}}, **BALLOT}}, "unknown-name", "n - 1"),
        ({"a": {"text": "It is {n > 1 ? high | low.", **BALLOT}}, "bad-value", "never closed"),
        ({"a": {"text": "{First, {actor} | Again", **BALLOT}}, "bad-value", "never closed"),
        ({"a": {"text": "{has spy ? Aha}", **BALLOT}}, "bad-condition", "anybody has spy"),
        ({"a": {"do": {"when": "has spy", "harm": 1}, **BALLOT}}, "bad-condition", "anybody has"),
        ({"a": {"check": CHECK | {"difs": "actor.life"}}, "c": BALLOT}, "bad-condition", "who: "),
        ({"a": {"and then some": "", **BALLOT}}, "unknown-key", "quotes"),
        ({"a": {"return": True}}, "misplaced", "no caller"),
        ({"a": {"end": True}}, "misplaced", "before anybody has died"),
        ({"a": AFTER, "b": BALLOT}, "misplaced", "only one"),
        ({"a": AFTER, "b": {"fight": FIGHT}, "c": {"end": True}}, "misplaced", "deadly: false"),
        ({"a": {"fight": FIGHT | {"deadly": False}}, "c": BALLOT}, "missing-key", "`lost`"),
        ({"a": {"call": "b", **BALLOT}, "b": BALLOT}, "dead-end", "never returns"),
        ({"a": {"call": "b", **BALLOT}, "b": {"call": "b", "return": True}}, "misplaced", "itself"),
        ({"a": {"random": [{"go": "b", "when": "n = 1"}]}, "b": BALLOT}, "dead-end", "no `when`"),
        ({"a": {"must_pick": True, **BALLOT}}, "misplaced", "`each`"),
        ({"a": {"image": "nowhere.png", **BALLOT}}, "unknown-name", "picture"),
    ],
)
def test_a_mistake_gets_its_code_and_a_hint(scenes, code, words):
    used = {"x": {"do": {"give": ["rope", "spy"], "set": {"n": 1}}, "go": "end"}, "end": BALLOT}
    sections = {"variables": {"n": {"most": 3}}, "unlocks": unlocks(rope="item", spy="role"), **PIT}
    errors = [p for p in checked(draft(scenes, used, **sections)).problems if p.severity == "error"]
    assert [(p.code, words in p.message + p.suggestion) for p in errors] == [(code, True)], errors


def test_an_old_seasons_own_names_come_before_the_languages():
    names = dict.fromkeys(("doom", "life", "anybody", "visits", "they", "s"), "flag")
    scene = {"do": {"set": dict.fromkeys(names, "yes")}, "text": "{they}{s}{doom}", **BALLOT}
    scenes = {"a": {"go": [{"when": " and ".join(names), "go": "b"}, {"go": "b"}]}, "b": scene}
    assert checked(draft(scenes, variables=names)).problems == []


def test_a_shared_scenes_problem_is_told_once_at_its_own_line():
    files = draft({"a": {"call": "t", **BALLOT}}, {"a": {"call": "t", **BALLOT}})
    files["shared.yaml"] = (
        b"scenes:\n  t:\n    text: '{nobody}'\n    return: true\n  u: {return: true}\n"
    )
    found = [(p.file, p.line, p.code) for p in checked(files).problems]
    assert found == [("shared.yaml", 3, "unknown-name"), ("shared.yaml", 5, "unreachable")]


def drawn(kind, side=8):
    Image.new("1" if kind == "PNG" else "RGB", (side, side)).save(data := BytesIO(), kind)
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (drawn("PNG"), "png"),
        (drawn("JPEG"), "jpeg"),
        (drawn("WEBP"), "webp"),
        (b"\xef\xbb\xbf" + SQUARE, "svg"),
        (drawn("BMP"), "bad-picture"),
        (b"<html><script>alert(1)</script></html>", "bad-picture"),
        (b"", "bad-picture"),
        (drawn("PNG", 5000), "too-large"),
        (SQUARE + b" " * 600_000, "too-large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_goes_by_its_bytes(data, expected):
    files = draft({"a": {"image": {"file": "a.png", "alt": "A"}, **BALLOT}})
    report = check_files(files, shipped(), pictures={"a.png": data})
    found = (
        report.season.pictures["a.png"].split(".")[1] if report.season else report.problems[0].code
    )
    assert found == expected


def test_a_pack_carries_only_the_pictures_that_are_named_and_inside_the_folder(tmp_path):
    (tmp_path / "private.svg").write_bytes(SQUARE)
    more = {"a.svg": SQUARE, "unused.png": b"x" * 900_000}
    folder = write_season(tmp_path / "tale", draft({"a": {"image": "./a.svg", **BALLOT}}) | more)
    report = api.check(folder)
    assert [problem.code for problem in report.problems] == ["no-alt"]
    again = api.check(api.pack(report, tmp_path))
    assert (again.pictures, again.season.pack()) == ({"a.svg": SQUARE}, report.season.pack())
    (folder / "link.svg").symlink_to(tmp_path / "private.svg")
    for outside in "../private.svg", "link.svg", str(tmp_path / "private.svg"):
        write_season(folder, draft({"a": {"image": outside, **BALLOT}}))
        assert api.check(folder).season is None


@pytest.mark.parametrize(
    ("steps", "failure"),
    [
        (
            [
                {"choose": "left"},
                {"rolls": [90], "choose": "Roll"},
                {"expect": "n = 1", "says": "Won"},
            ],
            None,
        ),
        (
            [
                {"choose": "left"},
                {"rolls": [2], "choose": "Roll"},
                {"at": "end", "never_says": "Won"},
            ],
            None,
        ),
        ([{"choose": "left"}, {"check": "fail"}, {"dies": 1}, {"ending": "out"}], None),
        (
            [{"choose": "up"}],
            "“up” is not offered. The story waits at the vote in `first.a`, which offers “left”",
        ),
        ([{"choose": "left"}, {"check": "fail"}, {"expect": "n = 1"}], "`n` is 0"),
        ([{"expect": "m = 1"}], "no variable `m`"),
        ([{"fight": "won"}], "No fight comes next"),
        ([{"choose": "left"}, {"rolls": [101], "choose": "Roll"}], "cannot show 101"),
        ([{"by": 3, "choose": "left"}], "no player 3"),
    ],
)
def test_an_authors_test_passes_or_fails_at_its_step(steps, failure):
    won = {"go": "end", "text": "Won.", "do": {"set": {"n": 1}}}
    check = {"skill": "wit", "difs": 50, "who": "actor", "pass": won, "fail": "end"}
    files = draft(
        {"a": vote("left"), "left": {"check": check}, "end": BALLOT}, variables={"n": {"most": 1}}
    )
    lines = "".join(f"      - {json.dumps(step)}\n" for step in steps)
    report = checked(files | {"tests.yaml": f"tests:\n  one:\n    steps:\n{lines}".encode()})
    assert report.tests == {"one": failure is None}, report.problems
    found = [(p.code, p.line, failure in p.message) for p in report.problems]
    assert found == [("test-failed", 3 + len(steps), True)] * bool(failure), report.problems
