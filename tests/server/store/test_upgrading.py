"""An upgrade works out what earlier releases did not keep, and never runs under their servers."""

from contextlib import closing

import pytest
from alembic import command
from sqlalchemy import create_engine
from sqlalchemy.exc import DBAPIError

from trialmaster.server.store import sqlite
from trialmaster.server.store.database import FILE_NAME, _config, open_database
from trialmaster.server.store.errors import StoreError

ROWS = """
    players VALUES ('a', 'Ash', 'player', true, 0), ('b', 'Bo', 'player', true, 0);
    results VALUES ('1', 'a', 'arena', 'd100', true, 'valor', 5, 0),
        ('2', 'a', 'arena', 'd100', false, 'valor', 1, 0);
    board_scores VALUES ('wins:arena', 'a', 1), ('wins:arena', 'b', 1);
    transfers VALUES (1, '1', 'valor', '', 0), (2, '2', 'honor', '', 0), (3, '3', 'valor', '', 0);
    entries VALUES (1, 'mint', -5), (1, 'a', 5), (2, 'mint', -7), (2, 'a', 7),
        (3, 'a', -2), (3, 'b', 2)
"""


def as_first_released(url):
    engine, config = create_engine(url.replace("postgresql:", "postgresql+psycopg:")), _config()
    with engine.begin() as config.attributes["connection"]:
        command.upgrade(config, "0005")
        for rows in ROWS.split(";"):
            config.attributes["connection"].exec_driver_sql(f"INSERT INTO {rows}")
    engine.dispose()


def test_tallies_and_running_balances_are_filled_in(tmp_path, database):
    as_first_released(database)
    engine = open_database(tmp_path, database)
    with engine.connect() as connection:
        ask = connection.exec_driver_sql
        assert ask("SELECT * FROM mode_tallies").all() == [("a", "arena", 2, 1, 1)]
        assert ask("SELECT * FROM score_counts").all() == [("wins:arena", 1, 2)]
        balances = ask("SELECT balance FROM entries ORDER BY transfer, account").scalars().all()
        assert balances == [5, None, 7, None, 3, 2]
        assert ask("SELECT count(*) FROM players WHERE disposable").scalar() == 0
        with pytest.raises(DBAPIError, match="append-only"):
            ask("UPDATE entries SET amount = 1")
    engine.dispose()


def test_a_command_does_not_upgrade_the_database_of_a_running_server(tmp_path):
    as_first_released(f"sqlite:///{tmp_path / FILE_NAME}")
    with sqlite.sole_use(tmp_path / FILE_NAME), pytest.raises(StoreError, match="earlier release"):
        open_database(tmp_path)
    with closing(open_database(tmp_path).connect()) as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM mode_tallies").scalar() == 1
