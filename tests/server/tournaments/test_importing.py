"""Rosters as people have them, imported again, and their claim links."""

import csv
import io
from base64 import b64encode
from pathlib import Path

import pytest

FILES = Path(__file__).with_name("rosters")
CLEAN = """name,team,role,seed
Zoë,Owls,captain,2
José,Owls,,
Bo,Owls,sub,
Ash,Foxes,,1
Renée,Foxes,,
"""
ENTERED = {"Owls": (2, "Zoë", ["Zoë", "José", "Bo"]), "Foxes": (1, "Ash", ["Ash", "Renée"])}


def as_file(data):
    return b64encode(data if isinstance(data, bytes) else (FILES / data).read_bytes()).decode()


async def entered(cup):
    return {
        each["name"]: (each["seed"], names[each["captain"]], list(names.values()))
        for each in (await cup.do("get"))["entrants"]
        for names in [{member["player"]: member["name"] for member in each["members"]}]
    }


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", ";").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.encode("utf-8-sig"),
        "plain.xlsx",
        "plain.ods",
        "title-merged-teams-and-notes.xlsx",
    ],
    ids=lambda data: repr(data)[:24],
)
async def test_each_way_of_saving_gives_what_a_clean_file_gives(evening, data):
    cup = await evening(seats=4)
    assert (await cup.do("import", file=as_file(data)))["imported"] == 5
    assert await entered(cup) == ENTERED


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b"PK\x03\x04 broken", "workbook cannot be read"),
        ("far-cell.xlsx", "workbook cannot be read"),
        (bytes(range(256)) * 4, "neither text nor a spreadsheet"),
        (b"x" * 500_001, "at most 500 kB"),
        ("two-weeks.xlsx", "Several sheets hold names: Week 1, Week 2"),
    ],
    ids=lambda data: repr(data)[:24],
)
async def test_what_cannot_be_read_says_why(evening, data, message):
    assert message in await (await evening()).refusal("import", file=as_file(data))


@pytest.mark.parametrize(
    ("name", "saved", "given"),
    [("Åsa", "cp1252", None), ("François", "cp1252", None), ("Jiří", "cp1250", "cp1250")],
)
async def test_a_short_list_in_a_code_page_is_read_and_a_guess_is_told(evening, name, saved, given):
    cup = await evening()
    reply = await cup.do("import", file=as_file(f"name\n{name}\nTom".encode(saved)), encoding=given)
    assert list(await entered(cup)) == [name, "Tom"]
    assert ["Windows-1252" in note for note in reply["notes"]] == ([] if given else [True])


async def test_a_misspelt_team_is_pointed_out(evening):
    shown = await (await evening(seats=4)).do(
        "read_roster", csv="name,team\nA,Owls\nB,Owls\nC,Owls."
    )
    assert shown["notes"] == ["Short of players, or misspelt: Owls.."]


async def test_a_preview_shows_sheets_columns_and_rows_and_changes_nothing(evening):
    cup = await evening()
    shown = await cup.do("read_roster", file=as_file("two-weeks.xlsx"), sheet="Week 2")
    assert (shown["sheets"], [line["name"] for line in shown["lines"]]) == (
        ["Week 1", "Week 2"],
        ["Bo"],
    )
    shown = await cup.do("read_roster", csv="Nr;Wer\n1;Zoë")
    assert (shown["headings"], shown["sample"]) == (["Nr", "Wer"], [["1", "Zoë"]])
    assert "pick the column of names" in shown["problem"]
    shown = await cup.do("read_roster", csv="Nr;Wer\n1;Zoë", columns=["seed", "name"])
    assert shown["lines"] == [{"line": 2, "name": "Zoë", "outcome": "added", "text": "seed 1"}]
    assert (await entered(cup), await cup.acts()) == ({}, ["create"])


async def test_importing_again_applies_corrections_and_keeps_each_link(evening):
    cup = await evening(seats=4, substitutes=1)
    links = {each["name"]: each["code"] for each in (await cup.do("import", csv=CLEAN))["claims"]}
    again = "name,team,role,seed\nZoë,Owls,,1\nRenée,Owls,sub,\nBo,Owls,captain,\n"
    again += "Ash,Foxes,,2\nJosé,Foxes,,\nDee,,,"
    lines = (await cup.do("read_roster", csv=again))["lines"]
    assert [line["outcome"] for line in lines] == ["changed"] * 5 + ["added"]
    assert lines[1]["text"] == "From Foxes, seed 1 to Owls, substitute, seed 1."
    reply = await cup.do("import", csv=again)
    assert (reply["imported"], reply["changed"]) == (1, 5)
    assert await entered(cup) == {
        "Owls": (1, "Bo", ["Zoë", "Bo", "Renée"]),
        "Foxes": (2, "Ash", ["Ash", "José"]),
        "Team Dee": (None, "Dee", ["Dee"]),
    }
    assert links.items() <= {each["name"]: each["code"] for each in reply["claims"]}.items()
    assert {line["outcome"] for line in (await cup.do("read_roster", csv=again))["lines"]} == {
        "skipped"
    }


async def test_a_renamed_team_keeps_its_place_and_those_left_out_are_named(evening):
    cup = await evening(seats=4)
    await cup.do("import", csv=CLEAN)
    reply = await cup.do("import", csv="name,team\nZoë,Night Owls\nJosé,Night Owls\nBo,Night Owls")
    assert await entered(cup) == {"Night Owls": ENTERED["Owls"], "Foxes": ENTERED["Foxes"]}
    assert list(await entered(cup)) == ["Night Owls", "Foxes"]
    assert reply["notes"] == ["From an earlier roster, and still entered: Ash, Renée."]


async def test_teams_that_swap_names_keep_their_places_and_a_seed_has_one_holder(evening):
    cup = await evening(seats=4, cap=2)
    await cup.do("import", csv="name,team,seed\nA,Owls,1\nB,Foxes,\nC,Newts,")
    await cup.do("import", csv="name,team\nA,Foxes\nB,Owls")
    await cup.do("import", csv="name,seed\nB,1")
    assert list((await entered(cup)).items()) == [
        ("Foxes", (None, "A", ["A"])),
        ("Owls", (1, "B", ["B"])),
        ("Newts", (None, "C", ["C"])),
    ]


async def test_a_link_says_whose_it_is_and_when_it_no_longer_works(server, evening):
    cup, stranger = await evening(seats=4), await server.dial()
    codes = {each["name"]: each["code"] for each in (await cup.do("import", csv=CLEAN))["claims"]}
    text = (await cup.do("claims", origin="https://club.example"))["csv"].removeprefix("\ufeff")
    assert list(csv.reader(io.StringIO(text)))[1] == [
        "Zoë",
        "Owls",
        f"https://club.example/#/claim/{codes['Zoë']}",
    ]

    about, version = (
        await stranger.ok("event.read_claim", code=codes["Zoë"]),
        (await cup.do("get"))["version"],
    )
    assert (about["name"], about["team"], about["event_name"], about["usable"]) == (
        "Zoë",
        "Owls",
        "Cup",
        True,
    )
    await stranger.ok("event.claim", code=codes["Zoë"])
    assert "has been used" in (await stranger.ok("event.read_claim", code=codes["Zoë"]))["note"]
    assert (await cup.do("get"))["version"] > version

    await cup.do("withdraw", entrant="Bo")
    about = await stranger.ok("event.read_claim", code=codes["Bo"])
    assert (about["usable"], about["note"][:16]) == (False, "Bo was withdrawn")
    assert (await stranger.ask("event.claim", code=codes["Bo"]))["message"] == about["note"]


async def test_one_on_the_roster_cannot_sign_up_again_and_can_have_a_new_link(server, evening):
    cup = await evening()
    old = (await cup.do("import", csv="name\nAnn Lee\nBo"))["claims"][0]
    assert (
        await (await server.guest("ann lee")).refusal("event.register", event=cup.id)
        == "name_taken"
    )
    assert (await cup.do("start", preview=True))["remarks"] == [
        "Claim links that have not been used: 2."
    ]
    await (await server.dial()).ok("event.claim", code=old["code"])
    await cup.do("renew_claim", entrant="Ann Lee")
    new = (await cup.do("claims"))["claims"][0]
    assert await (await server.dial()).refusal("event.claim", code=old["code"]) == "not_found"
    token = (await (await server.dial()).ok("event.claim", code=new["code"]))["token"]
    ann = await server.guest(token=token)
    await ann.ok("account.register", name="Ann", password="a long password")
    assert ann.player == old["player"]
    assert "Only a guest" in await cup.refusal("renew_claim", entrant="Ann Lee")
