"""Saving what was painted leaves the rest of a file as it was typed."""

import re
from copy import deepcopy
from random import Random

import pytest
from ruamel.yaml import YAML

from support.battles import shipped
from trialmaster.episodes import api
from trialmaster.episodes.painting import NotSaved, for_painter, save_encounter
from trialmaster.episodes.yaml_edits import edited

TYPED = """\
# top
one:   # one
  name: 'Den'   # name
  monsters:
  - rat  # first
  # between
  - {kind: bat,   at: a1}
  - kind: cat # third
    at: b2
  starts: {party: [a1,   # within
     a2], monsters: [c3]}
  terrain: | # legend
    ..#.
    #...

  rounds: 6
other: >-   # other
  Folded as it
  was typed."""


def load(text):
    return YAML(typ="safe", pure=True).load(text)


def changed(value, rng):
    fresh = [3, "no", "é: #x", ["a1"], {"kind": "é", "at": "a1"}, "#.\n..\n", {"t": ".#\n", "u": 1}]
    if rng.random() < 0.15 or not isinstance(value, dict | list):
        return rng.choice([value, rng.choice(fresh)])
    kept = [
        (k, changed(v, rng))
        for k, v in (value.items() if isinstance(value, dict) else enumerate(value))
        if rng.random() < 0.85
    ]
    if rng.random() < 0.3:
        kept.insert(rng.randint(0, len(kept)), ("new", rng.choice(fresh)))
    return dict(kept) if isinstance(value, dict) else [each for _, each in kept]


def test_any_change_reads_back_and_keeps_every_comment():
    before = load(TYPED)
    for seed in range(300):
        new = changed(before["one"], Random(seed))
        text = edited(TYPED, ["one"], before["one"], new)
        assert load(text) == before | {"one": new}, (seed, text)
        assert [c for c in re.findall(r"# \w+", TYPED) if c not in text] == [], (seed, text)
        assert TYPED[TYPED.index("other:") :] in text


@pytest.fixture
def folder(tmp_path):
    api.new(tmp_path / "mine")
    return tmp_path / "mine"


def paint(folder, stroke, key="scavenger"):
    base = for_painter(api.check(folder, prove=False).sound(), shipped(), "scavenger")
    painted = deepcopy(base)
    stroke(painted)
    return save_encounter(
        folder, shipped(), key, base if key == "scavenger" else None, base, painted
    )


def wall_and_goal(encounter):
    encounter["map"]["terrain"] = "#" + encounter["map"]["terrain"][1:]
    encounter["objective"] = {"reach": "h5"}


@pytest.mark.parametrize("windows", [False, True])
def test_only_what_was_painted_changes(folder, windows):
    file = folder / "fights.yaml"
    typed = file.read_text()
    expected = typed.replace("      ..,..#..", "      #.,..#..").replace(
        "after the first\n", "after the first\n    objective: {reach: h5}\n"
    )
    saved = (
        (lambda text: ("\ufeff" + text).replace("\n", "\r\n").encode()) if windows else str.encode
    )
    file.write_bytes(saved(typed))
    assert paint(folder, wall_and_goal)[0] == "fights.yaml"
    assert file.read_bytes() == saved(expected)


def test_a_new_encounter_gets_a_file_of_its_own(folder):
    assert paint(folder, wall_and_goal, "ambush")[0] == "ambush.yaml"
    assert api.check(folder).sound().encounters["ambush"].objective.reach == "h5"


def test_nothing_is_written_outside_the_folder_or_over_another_change(folder, tmp_path):
    file, base = (
        folder / "fights.yaml",
        for_painter(api.check(folder).sound(), shipped(), "scavenger"),
    )
    with pytest.raises(NotSaved, match="is not an id"):
        paint(folder, wall_and_goal, "../out")
    with pytest.raises(NotSaved, match="needs 3 starts"):
        paint(folder, lambda encounter: encounter["map"]["starts"].update(party=["a2"]))
    file.write_text(typed := file.read_text().replace("monsters: [g2, h3]", "monsters: [g2, h4]"))
    with pytest.raises(NotSaved, match="has changed"):
        save_encounter(folder, shipped(), "scavenger", base, base, base)
    file.symlink_to(file.rename(tmp_path / "outside.yaml"))
    with pytest.raises(NotSaved, match="link"):
        paint(folder, wall_and_goal)
    assert (file.read_text(), sorted(p.name for p in tmp_path.iterdir())) == (
        typed,
        ["mine", "outside.yaml"],
    )
