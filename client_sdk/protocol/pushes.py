"""All that the server sends unasked."""

from trialmaster.client_sdk.protocol.accounts import BusyPush
from trialmaster.client_sdk.protocol.chat import ChatPush
from trialmaster.client_sdk.protocol.queues import PartyPush, QueuePush
from trialmaster.client_sdk.protocol.rooms import RematchPush, SeatedPush, SnapshotPush, UpdatePush
from trialmaster.client_sdk.protocol.tournament_views import TournamentPush

Push = (
    SnapshotPush
    | UpdatePush
    | SeatedPush
    | RematchPush
    | QueuePush
    | PartyPush
    | ChatPush
    | TournamentPush
    | BusyPush
)
