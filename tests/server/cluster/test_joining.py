import socket

import pytest

from trialmaster.server.app import running
from trialmaster.server.cluster import bus
from trialmaster.server.settings import Settings
from trialmaster.server.store.errors import StoreError


async def test_a_nats_that_does_not_answer_is_named_without_its_password(postgres, monkeypatch):
    monkeypatch.setattr(bus, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"nats://ash:hunter2@127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(StoreError, match="Cannot reach NATS") as raised:
            async with running(Settings(port=0, database=postgres, nats=url)):
                pass
    assert "hunter2" not in str(raised.value)
