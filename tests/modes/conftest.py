import pytest

from support.frames import faults_in, plain
from trialmaster.modes.match import Match


@pytest.fixture(autouse=True)
def events_fit_the_schema(monkeypatch):
    """These tests bring about the rare events, which no test over a socket does."""
    emit = Match.emit

    def checked(match, event, audiences=None):
        emit(match, event, audiences)
        assert faults_in(plain(event), "GameEvent") == []

    monkeypatch.setattr(Match, "emit", checked)
