"""Nobody passes for an account by a name that looks the same."""

import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine

from trialmaster.client_sdk.errors import Refused
from trialmaster.server.accounts import registry
from trialmaster.server.store.database import open_database, writing
from trialmaster.server.store.name_rules import clean_name

HONEST = [
    *("Moss", "Mose", "Ian", "Lan", "Bern", "Bem", "José", "Jose", "Zoë", "O'Neil", "Moss 2"),
    *("Вера", "Мох", "Σοφία", "محمد", "علی\u200cرضا", "שרה", "प्रिया", "ශ්\u200dරී", "สมชาย", "李雷"),
    *("さくら", "민준", "Nguyễn", "Işık", "ნინო", "Moss ❤️", "👩\u200d🚀", "Ash 火"),
]


@pytest.fixture
def connection(tmp_path):
    engine = open_database(tmp_path)
    with writing(engine) as opened:
        yield opened
    engine.dispose()


@pytest.mark.parametrize(
    ("taken", "copy"),
    [
        *(("Moss", each) for each in ("Moss\ufe0f", "M\u043ess", "m\u043ess", "\u039coss")),
        *(("Moss", each) for each in ("Mo\u034fss", "Moss\u3164", "Moss\u2800", "Ｍｏｓｓ")),
        ("Moss", "M\u041eSS"),
        ("Moss", "\U0001d5acoss"),
        ("Paul", "PauI"),
        ("Ian", "\u0406an"),
        ("José", "J\u043es\u0435\u0301"),
        ("Вера", "Bepa"),
    ],
)
def test_a_name_that_looks_like_an_accounts_is_taken(connection, taken, copy):
    registry.create(connection, taken, "player")
    with pytest.raises(Refused) as refusal:
        registry.create(connection, copy, "player")
    assert refusal.value.code == "name_taken"


@pytest.mark.parametrize("blank", ["\u3164", "\u2800 \u2800", "\ufe0f", "\u115f\u1160", "\u0301"])
def test_a_name_that_shows_as_blank_is_refused(blank):
    with pytest.raises(Refused, match="blank"):
        clean_name(blank)


def test_honest_names_in_every_script_pass_side_by_side(connection):
    assert [registry.create(connection, name, "player").name for name in HONEST] == HONEST


def test_accounts_that_already_look_alike_stay_and_are_protected(tmp_path):
    engine, config = create_engine(f"sqlite:///{tmp_path}/trialmaster.db"), Config()
    config.set_main_option("script_location", "trialmaster.server.store:migrations")
    with engine.begin() as config.attributes["connection"]:
        command.upgrade(config, "0005")
    engine.dispose()
    names = ["Moss", "M\u043ess", "\u3164"]
    with closing(sqlite3.connect(tmp_path / "trialmaster.db")) as old, old:
        for name in names:
            old.execute("INSERT INTO players VALUES (?, ?, 'player', 0, 0)", (name, name))
            old.execute("INSERT INTO accounts VALUES (?, ?, '')", (name, registry.login_of(name)))
    engine = open_database(tmp_path)
    with writing(engine) as connection:
        assert [registry.named(connection, name).name for name in names] == names
        with pytest.raises(Refused, match="looks too much like"):
            registry.create(connection, "Mo\u0455s", "player")
    engine.dispose()
