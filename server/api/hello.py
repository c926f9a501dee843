"""Saying hello, and what a player can ask outside a room."""

from collections.abc import Callable

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.messages.session import Hello, Plain
from trialmaster.client_sdk.wire import Json
from trialmaster.modes.match import Mode
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import RULESETS
from trialmaster.server import ledger
from trialmaster.server.accounts.sanctions import admit
from trialmaster.server.api.routes import route
from trialmaster.server.limits import Limits
from trialmaster.server.rooms import directory
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.seasons.catalog import season_entries
from trialmaster.server.store.players import Player, add_player, issue_token
from trialmaster.server.store.store import Store
from trialmaster.server.transport.frames import Frame
from trialmaster.server.transport.presence import Presence
from trialmaster.server.transport.session import Session


@frozen
class HelloApi:
    store: Store
    manager: RoomManager
    presence: Presence
    limits: Limits
    world_id: Callable[[], str]
    """It is known only once the server has started."""

    @route("hello", "anyone")
    async def hello(self, session: Session, request: Hello) -> Json:
        store, token, name = self.store, request.token, request.name
        if session.known is not None:
            raise Refused("bad_request", "This connection has already said `hello`.")
        if token is not None:
            player = await store.read(lambda connection: admit(connection, token))
            return await self._welcome(session, player, token, control=request.control, new=False)
        if name is None:
            raise Refused("bad_request", "`hello` needs a `name` or a `token`.")
        if self.limits.rate_limited and not session.socket.address.guests.spend():
            raise Refused(
                "rate_limited", "Too many new guests from your address. Try again shortly."
            )

        def add_guest(connection: Connection) -> tuple[Player, str]:
            guest = add_player(connection, name)
            return guest, issue_token(connection, guest.id)

        return await self._welcome(
            session, *await store.write(add_guest), control=request.control, new=True
        )

    async def _welcome(
        self, session: Session, player: Player, token: str, *, control: bool, new: bool
    ) -> Json:
        if not control:
            await self.presence.claim(session, player.id)
        if session.closing:
            raise Refused("unavailable", "This connection is closing.")
        # Online first, so that a seat given meanwhile is either pushed or read.
        session.identify(player, token, control=control)
        try:
            places = [] if new else await self.store.read(lambda c: directory.places(c, player.id))
        except Refused:
            session.release()
            session.known = None
            session.await_hello()
            raise
        for place in places:
            if place.call and not control:
                session.push(Frame(directory.seated_push(place.room, place.event, place.call)))
        about = {
            "player": player.id,
            "name": player.name,
            "role": player.role,
            "guest": player.guest,
        }
        return {
            **about,
            "world": self.world_id(),
            "token": token,
            "rooms": [place.room for place in places],
        }

    @route("world", "anyone")
    async def which_world(self, session: Session, request: Plain) -> Json:
        """So that a client can tell which of its tokens belongs here."""
        return {"world": self.world_id()}

    @route("ping", "anyone")
    async def ping(self, session: Session, request: Plain) -> None:
        """A heartbeat for clients that cannot send the WebSocket's own, as browsers cannot."""

    @route("catalog")
    async def get_catalog(self, session: Session, request: Plain) -> Json:
        library = self.manager.library
        return {
            "modes": [_mode_entry(mode, library) for mode in MODES.values()],
            "rulesets": [_ruleset_entry(key, library) for key in RULESETS],
            "seasons": season_entries(library),
        }

    @route("wallet")
    async def wallet(self, session: Session, request: Plain) -> Json:
        player = session.player.id
        return await self.store.read(lambda connection: ledger.wallet(connection, player))


def _mode_entry(mode: Mode, library: Library) -> Json:
    named = ("id", "name", "section", "text", "seats", "usual_seats", "teams", "currency")
    choices = {
        name: {"values": choice.labels, "default": choice.default}
        for name, choice in mode.choices(library).items()
    }
    return {**{name: getattr(mode, name) for name in named}, "choices": choices}


def _ruleset_entry(key: str, library: Library) -> Json:
    rules = RULESETS[key]
    cards = [
        {"id": name, "name": card.name, "text": card.text, "race": card.race, "class": card.class_}
        for name, card in library.books[key].cards.items()
    ]
    about = {"id": key, "name": rules.name, "text": rules.text}
    return {**about, "glossary": rules.glossary, "cards": cards}
