import csv
import io

import pytest

from trialmaster.client_sdk.errors import Refused
from trialmaster.server.tournaments import roster
from trialmaster.server.tournaments.export import as_csv
from trialmaster.server.tournaments.roster_columns import layout_of

CLEAN = 'name,team,role,seed\nZoë,Owls,captain,2\n"Bo, Jr.",Owls,sub,\n李,Newts,,1\n'


def read(text, **options):
    return roster.read(layout_of(text), **options)


def entered(text):
    return [(row.name, row.team, row.role, row.seed) for row in read(text).rows]


def test_a_clean_roster():
    assert entered(CLEAN) == [
        ("Zoë", "Owls", 0, 2),
        ("Bo, Jr.", "Owls", 2, None),
        ("李", "Newts", 1, 1),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffNAME;Team;Role;SEED\r\nZoë;Owls;Captain;2\r\n;;;\r\nBo, Jr.;Owls;SUB;\r\n"
        "李;Newts;;1",
        "Spring Cup\n\nPlayer\tTeam name\tRole\tSeed\tEmail\nZoë\tOwls\tcaptain\t2.0\tz@x\n"
        "Bo, Jr.\tOwls\tsubstitute\n 李 \tNewts\t\t01\n\n",
        "sep=,\rseed, role, team, name,,\r2, captain, Owls, Zoe\u0308\r"
        ', sub, Owls, "Bo, Jr."\r1,,Newts,李',
    ],
)
def test_a_roster_as_spreadsheets_save_it_reads_the_same(text):
    assert entered(text) == entered(CLEAN)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ash,Owls\nBo,Owls", "No row has the heading `name`"),
        ("Ash,Owls,player\nBo,Owls,captain", "No row has the heading `name`"),
        ("name\n\n", "no players"),
        ("name,player\nAsh,Bo", "Line 1: Two headings mean `name`"),
        ("name\nAsh\n\nash", "Line 4: ash is also on line 2"),
        ("name,team\nBo, Jr.,Owls", "Line 2: There are more cells"),
        ("name,team\n,Owls", "Line 2: The name is missing"),
        ('name,team\nAsh,Owls\n"Bo,Owls\nCy,Owls', "Line 3: Check its quotes"),
        ("name;seed\nAsh;1,5", "Line 2: The seed `1,5`"),
        ("name,seed\nAsh,1\nBo,2\nTotal,3", "Line 4: `Total` looks like a sum"),
        ("name,seed\nAsh,1\nBo,1", "Line 3: Seed 1 is also on line 2"),
        ("name,team,seed\nAsh,Owls,1\nBo,owls,2", "Line 3: owls has another seed on line 2"),
        ("name,team,role\nAsh,Owls,captain\nBo,Owls,captain", "Line 3: Owls already has a captain"),
        ("name,team,role\nAsh,Owls,coach", "Line 2: The role `coach`"),
        ("name,team,role\nAsh,Owls,\nBo,,sub", "Line 3: Bo has a role, but no team"),
        (f"name\n{'x' * 33}", "Line 2: A name has 1 to 32"),
        ("name\n" + "\n".join(map(str, range(3000))), "Line 2002: A roster has at most 2000"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_ambiguous_gets_a_message_with_its_line(text, message):
    with pytest.raises(Refused, match=message):
        read(text)


def test_a_word_that_only_holds_the_letters_of_team_is_another_column():
    assert read("name,Steam ID\nZoë,7").notes == ["These columns were not read: Steam ID."]


def test_an_exported_name_is_never_a_formula():
    text = as_csv(["name", "n"], [["=1+1", -1], ["@x", 2], ['a;=b,"c', 3]])
    rows = list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))
    assert rows == [["name", "n"], ["'=1+1", "-1"], ["'@x", "2"], ['a;=b,"c', "3"]]


@pytest.mark.parametrize(
    "heading", ["Which team are you on?", "Your team", "What's your team name?"]
)
def test_a_forms_question_is_read_as_the_team_and_says_so(heading):
    found = read(f"Spring Cup\nTimestamp,Name,{heading},Empty\n1,Zoë,Owls\n2,Ash,Foxes")
    assert [row.team for row in found.rows] == ["Owls", "Foxes"]
    assert found.notes == [
        f"The column `{heading}` was read as the team.",
        "Skipped what stands above the headings: line 1.",
        "These columns were not read: Timestamp.",
    ]


@pytest.mark.parametrize("heading", ["Squad", "Team colour", "Équipe", "Teamname"])
def test_a_column_that_may_be_the_team_is_asked_about(heading):
    text = f"name,{heading}\nZoë,Owls"
    with pytest.raises(Refused, match=f"`{heading}` may hold the teams"):
        read(text)
    assert read(text, teams=False).notes == [f"These columns were not read: {heading}."]


@pytest.mark.parametrize(
    "text",
    [
        "Timestamp,Your name,Email\n1,Zoë Reed,z@x",
        "What’s your full name? *\nZoë Reed",
        "First name,Last name\nZoë,Reed",
        "SURNAME;Given name\nReed;Zoë",
        "Name,Surname\nZoë,Reed",
        "Name,Last name\nZoë Reed,Reed",
        "First name,Last name,Name\nZ,R,Zoë Reed",
        "Participant,Name\n17,Zoë Reed",
        '"First name, Last name"\nZoë Reed',
    ],
)
def test_a_name_under_the_headings_that_people_write(text):
    assert [row.name for row in read(text).rows] == ["Zoë Reed"]


def test_picked_columns_need_no_known_heading_or_none_at_all():
    text = "Wer;Mannschaft\nZoë;Owls"
    assert [(r.name, r.team) for r in read(text, columns=["name", "team"]).rows] == [
        ("Zoë", "Owls")
    ]
    assert [r.name for r in read("Ash\nBo", columns=["name"], headed=False).rows] == ["Ash", "Bo"]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("Copa\nNombre;Equipo\nAsh;Owls\nBo;Owls;llega tarde", {"columns": ["name", "team"]}),
        ("Ash\nBo,Owls,captain", {"columns": ["name", "team", "role"], "headed": False}),
        ("name,team,paid\nAsh,Owls,TRUE\nBo,Owls,TRUE\n,,FALSE", {}),
        ("Team,Player,Email,Phone\nOwls,Ash,a,1\nOwls,Bo,b,2", {}),
    ],
)
def test_no_row_is_lost_to_a_wider_one_and_a_spare_row_is_no_fault(text, options):
    assert [row.name for row in read(text, **options).rows] == ["Ash", "Bo"]
