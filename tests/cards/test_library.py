import json
from pathlib import Path

import pytest

from support.battles import shipped
from support.servers import command
from trialmaster.cards.d100.sheets import TRAITS
from trialmaster.cards.library import Library, check_library
from trialmaster.cards.yaml_tree import parse_file
from trialmaster.modes.registry import house_flaws

WEAPON = """\
format: 1
ruleset: d100
weapons:
  flail:
    name: Flail
    damage: 2d6+1
    tags: [blunt]
"""


@pytest.fixture
def check(tmp_path):
    def check(text):
        (tmp_path / "mine.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return check_library(tmp_path, house_flaws)

    return check


def test_the_shipped_content_is_sound_and_varied():
    assert check_library(None, house_flaws)[1] == []
    book = shipped().books["d100"]
    assert (len(TRAITS), sum(map(len, TRAITS.values()))) == (7, 20)
    assert len(book.cards) >= 8
    assert len({card.size for card in book.cards.values()}) == 3
    assert len({book.armours[card.armour].type for card in book.cards.values()}) == 4


def test_the_quick_parser_reads_the_shipped_files_as_the_strict_one_does():
    paths = list(Path("cards").glob("**/data/*.yaml"))
    assert paths
    for path in paths:
        assert outline(parse_file(path, [], shipped=True)) == outline(parse_file(path, []))


def outline(node):
    if isinstance(node.value, dict):
        return {key: outline(child) for key, child in node.value.items()}
    return list(map(outline, node.value)) if isinstance(node.value, list) else node.value


def test_a_library_comes_back_whole_from_its_stored_form():
    assert Library.unpack(shipped().pack()).pack() == shipped().pack()


def test_an_operator_adds_gear_and_changes_one_number(check):
    library, problems = check(WEAPON + "numbers:\n  cover_prots: 3\n")
    book = library.books["d100"]
    assert (problems, book.weapons["flail"].name, book.numbers.cover_prots) == ([], "Flail", 3)
    assert book.cards == shipped().books["d100"].cards


@pytest.mark.parametrize("name", ["no", "on", "1:30", "1.10", "Épée 剣 ⚔️"])
def test_text_is_what_was_typed(check, name):
    library, _ = check(WEAPON.replace("Flail", name))
    assert library.books["d100"].weapons["flail"].name == name


@pytest.mark.parametrize(("typed", "number"), [("08", 8), ("010", 10)])
def test_a_leading_zero_means_nothing(check, typed, number):
    library, _ = check(f"{WEAPON}    weight: {typed}\n")
    assert library.books["d100"].weapons["flail"].weight == number


def test_crlf_and_a_byte_order_mark_change_nothing(check):
    assert check("\ufeff" + WEAPON.replace("\n", "\r\n"))[0].pack() == check(WEAPON)[0].pack()


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("damage:", "damge:", 6, "Did you mean `damage`?"),
        ("[blunt]", "[blnt]", 7, "Did you mean `blunt`?"),
        ("2d6+1", "lots", 6, "dice such as"),
        ("2d6+1", "2d6\n    name: Other", 7, "line 5"),
        ("[blunt]", "[blunt]\n    weight: 2.9", 8, "not a whole number"),
        ("Flail", "He says: run", 5, "`|`"),
        ("format: 1", "format: 2", 1, "format 1"),
        ("d100", "d10", 2, "`d100`"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(check, old, new, line, said):
    library, (problem,) = check(WEAPON.replace(old, new))
    assert (library, problem.line, problem.file.endswith("mine.yaml")) == (None, line, True)
    assert said in str(problem)


def test_text_cut_short_by_a_hash_gets_a_warning(check):
    library, (problem,) = check(WEAPON.replace("Flail", "Flail #4 of the guard"))
    assert library is not None
    assert (problem.severity, problem.code) == ("warning", "comment")


@pytest.mark.parametrize(
    "text",
    [
        "a: " + "[" * 600 + "]" * 600,
        "a: b\n" + "#" * 300_000,
        "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30)),
    ],
    ids=["nested", "huge", "aliases"],
)
def test_a_file_past_a_limit_is_refused_with_the_limit(check, text):
    library, (problem,) = check(text)
    assert library is None
    assert "limit" in str(problem)


def test_a_map_that_cannot_seat_its_mode_is_refused(check):
    text = 'format: 1\nmaps: {pit: {name: Pit, modes: [arena], terrain: "..\\n.."}}'
    assert "needs 5 starts for `red`" in "".join(map(str, check(text)[1]))


def test_the_command_exits_by_what_it_finds(tmp_path):
    assert command("cards", "check").returncode == 0
    assert command("cards", "check", tmp_path / "missing").returncode == 2
    (tmp_path / "mine.yaml").write_text(WEAPON.replace("damage", "damge"))
    result = command("cards", "check", tmp_path, "--json")
    assert (result.returncode, json.loads(result.stdout)["problems"][0]["line"]) == (1, 6)


@pytest.mark.parametrize(
    ("name", "severity"), [("my.yaml.txt", "error"), ("my.yaml.off", "warning"), ("my", "warning")]
)
def test_content_under_another_name_is_not_skipped_in_silence(check, tmp_path, name, severity):
    (tmp_path / name).write_text(WEAPON)
    (problem,) = check(WEAPON)[1]
    assert (problem.code, problem.severity) == ("skipped-file", severity)
