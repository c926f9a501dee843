"""What an author is told about an encounter, and that its file keeps all of it."""

import pytest

from support.battles import shipped
from support.encounters import GATED, LOCKED, YARD, file_of, problems_of
from support.servers import command
from trialmaster.cards.encounter_files import as_yaml, read_encounter, self_contained

FAULTS = [
    ("monsters: [curr]", YARD, "There is no monster `curr`."),
    ("monsters: [sand-boar, weir-eel]", YARD, "No one ruleset has all of these monsters."),
    ("monsters: []", YARD, "There is no monster to defeat"),
    ("reinforcements: [{every: 2, monsters: [cur]}]", YARD, "There is no monster to defeat"),
    ("extra: [{kind: cur, id: a}]\nobjective: {defeat: a}", YARD, "does not come against a party"),
    ("objective: {survive: 12, reach: far}", YARD, "no round left to reach the place."),
    (
        "allies: [{kind: cur, id: a, idle: true}]\nobjective: {escort: a, to: far}",
        YARD,
        "must be free to walk",
    ),
    ("monsters: [{kind: cur, at: g1}]", YARD, "`g1` is a wall, or is not a square or a place"),
    ("monsters: [{kind: cur, at: g2}]", GATED, "Nobody can start in the door at g2."),
    ("monsters: [cur]\nobjective: {defeat: boss}", YARD, "No monster has the `id` `boss`."),
    ("monsters: [{kind: cur, id: a}]\nobjective: {protect: a}", YARD, "No ally has the `id` `a`."),
    (
        "allies: [{kind: cur, id: a}]\nobjective: {escort: a}",
        YARD,
        "`escort` and `to` go together.",
    ),
    ("objective: {reach: z9}", YARD, "`z9` is a wall, or is not a square or a place"),
    ("objective: {survive: 3, everyone: yes}", YARD, "`everyone` belongs with `reach`."),
    ("objective: {hold: far, rounds: 13}", YARD, "too soon to hold it so long."),
    ("objective: {work: wince}", LOCKED, "There is no lever `wince`."),
    ("objective: {reach: far}", LOCKED.replace("d4", "h1"), "The party cannot get to far."),
    ("objective: {reach: far}", LOCKED.replace("opens: gate", "opens: x"), "There is no door `x`."),
    ("objective: {reach: far}", GATED.replace("g2", "g1"), "g1 is a wall or off the map."),
    ("objective: {reach: far}", GATED.replace("g2", "a1"), "a1 is also a start."),
    ("monsters: [cur]", YARD.replace(", monsters: [j1, j2]", ""), "`cur` has nowhere to start."),
    ("monsters: [cur]", "map: nowhere\n", "There is no map `nowhere`."),
    (
        "monsters: [cur]\nreinforcements: [{round: 13, monsters: [cur]}]",
        YARD,
        "The fight ends after round 12, before these come.",
    ),
    (f"monsters: [{', '.join(['cur'] * 25)}]", YARD, "the limit is 24."),
]


@pytest.mark.parametrize(("body", "drawn", "said"), FAULTS)
def test_a_fault_is_named_once(body, drawn, said):
    (problem,) = problems_of(file_of(body, drawn))
    assert said in problem


def test_a_problem_has_its_line():
    text = file_of("monsters:\n  - cur\n  - {kind: ogre, at: g1}")
    assert problems_of(text)[0].startswith(f"{len(text.splitlines())}: ")


@pytest.mark.parametrize("key", shipped().house.encounters)
def test_an_exported_file_reads_back_the_same(key):
    encounter = self_contained(shipped().house.encounters[key], shipped().house.maps)
    assert read_encounter(as_yaml(encounter), shipped()) == (encounter, [])


@pytest.mark.parametrize(
    "name", ["no", "1:30", "Cell #4: open", "<b>&", "= 1", "!", "名前 🎲", "null"]
)
def test_any_name_survives_the_file(name):
    text = file_of(f'name: "{name}"\ntext: "{name}\\n\\n  {name} "\nmonsters: [cur]')
    saved = "\ufeff" + text.replace("\n", "\r\n")
    encounter, _ = read_encounter(saved, shipped())
    assert encounter.name == name
    assert read_encounter(as_yaml(encounter), shipped()) == (encounter, [])


def test_an_author_checks_one_and_learns_how_hard_it_is(tmp_path):
    (tmp_path / "mine.yaml").write_text(file_of("monsters: [{kind: cur, at: g1}]"))
    checked = command("cards", "check", tmp_path)
    assert (checked.returncode, "mine.yaml:13:" in checked.stdout) == (1, True)
    (tmp_path / "mine.yaml").write_text(file_of("monsters: [{kind: cur, idle: true}]"))
    measured = command("simulate", "encounter", "--content", tmp_path, "--matches", 3).stdout
    assert "Party of 8" in measured
    assert measured.count("100% in") == 3
