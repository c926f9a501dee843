"""The Python client. docs/clients/python-sdk.md is its manual."""

from trialmaster.client_sdk.accounts import sign_in
from trialmaster.client_sdk.client import Client, connect
from trialmaster.client_sdk.errors import (
    Disconnected,
    Displaced,
    Refused,
    ShownOut,
    TrialmasterError,
)
from trialmaster.client_sdk.room import Bot, Option, Prompt, Room, Update
from trialmaster.client_sdk.seasons import publish_season
from trialmaster.client_sdk.tournaments import Tournament

__all__ = [
    "Bot",
    "Client",
    "Disconnected",
    "Displaced",
    "Option",
    "Prompt",
    "Refused",
    "Room",
    "ShownOut",
    "Tournament",
    "TrialmasterError",
    "Update",
    "connect",
    "publish_season",
    "sign_in",
]
