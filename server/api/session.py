"""Saying hello, and what a player can ask outside a room."""

from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.messages.session import Hello, Plain
from trialmaster.client_sdk.wire import Json
from trialmaster.modes.machine import Mode
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import RULESETS
from trialmaster.server.accounts.sanctions import admit
from trialmaster.server.economy import ledger
from trialmaster.server.gateway.caller import Caller
from trialmaster.server.gateway.routes import Routes
from trialmaster.server.rooms import directory
from trialmaster.server.rooms.line import Frame
from trialmaster.server.seasons.shelf import season_entries
from trialmaster.server.store.players import Player, add_player, issue_token

routes = Routes()


@routes.on("hello", "anyone")
async def hello(caller: Caller, request: Hello) -> Json:
    store, token, name = caller.world.store, request.token, request.name
    if caller.known is not None:
        raise Refused("bad_request", "This connection has already said `hello`.")
    if token is not None:
        player = await store.read(lambda connection: admit(connection, token))
        return await _welcome(caller, player, token, control=request.control, new=False)
    if name is None:
        raise Refused("bad_request", "`hello` needs a `name` or a `token`.")
    if caller.world.settings.rate_limits and not caller.socket.address.guests.spend():
        raise Refused("rate_limited", "Too many new guests from your address. Try again shortly.")

    def add_guest(connection: Connection) -> tuple[Player, str]:
        guest = add_player(connection, name)
        return guest, issue_token(connection, guest.id)

    return await _welcome(caller, *await store.write(add_guest), control=request.control, new=True)


async def _welcome(caller: Caller, player: Player, token: str, *, control: bool, new: bool) -> Json:
    world = caller.world
    if world.node and not control:
        await world.node.arrive(caller, player.id)
    if caller.closing:
        raise Refused("unavailable", "This connection is closing.")
    # Online first, so that a seat given meanwhile is either pushed or read.
    caller.become(player, token, control=control)
    try:
        places = [] if new else await world.store.read(lambda c: directory.places(c, player.id))
    except Refused:
        caller.release()
        caller.known = None
        caller.await_hello()
        raise
    for place in places:
        if place.call and not control:
            caller.push(Frame(directory.summons(place.room, place.event, place.call)))
    about = {"player": player.id, "name": player.name, "role": player.role, "guest": player.guest}
    return {
        **about,
        "world": world.identity.id,
        "token": token,
        "rooms": [place.room for place in places],
    }


@routes.on("world", "anyone")
async def which_world(caller: Caller, request: Plain) -> Json:
    """So that a client can tell which of its tokens belongs here."""
    return {"world": caller.world.identity.id}


@routes.on("ping", "anyone")
async def ping(caller: Caller, request: Plain) -> None:
    """A heartbeat for clients that cannot send the WebSocket's own, as browsers cannot."""


@routes.on("catalog")
async def catalog(caller: Caller, request: Plain) -> Json:
    library = caller.world.library
    return {
        "modes": [_mode_entry(mode, library) for mode in MODES.values()],
        "rulesets": [_ruleset_entry(key, library) for key in RULESETS],
        "seasons": season_entries(library),
    }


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


@routes.on("wallet")
async def wallet(caller: Caller, request: Plain) -> Json:
    player = caller.player.id
    return await caller.world.store.read(lambda connection: ledger.wallet(connection, player))
