"""Invitations."""

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.rooms import AboutCode, Invitation
from trialmaster.server.api.routes import route
from trialmaster.server.rooms import directory, summaries
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.social import parties
from trialmaster.server.store.store import Store
from trialmaster.server.transport.session import Session


@frozen
class InvitationsApi:
    store: Store
    manager: RoomManager

    @route("invitation.get", "anyone")
    async def get(self, session: Session, request: AboutCode) -> Invitation:
        """Who invites the holder of a room's or a party's code, and to what."""

        def read(connection: Connection) -> Invitation:
            room = directory.with_code(connection, request.code)
            for state in summaries.states(connection, [room] if room else []):
                return summaries.invitation(state, self.manager.library)
            if party := parties.with_code(connection, request.code):
                return {"by": party.names[party.leader], "names": list(party.names.values())}
            message = "No room or party has that code. It may have closed, so ask for a new one."
            raise Refused("not_found", message, "code")

        return await self.store.read(read)
