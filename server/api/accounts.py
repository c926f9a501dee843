"""Becoming an account, and signing in and out."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.messages.accounts import ChangePassword, Credentials, SignOut
from trialmaster.client_sdk.wire import Json
from trialmaster.server.accounts import door, passwords, register, sanctions
from trialmaster.server.gateway.caller import Caller
from trialmaster.server.gateway.routes import Routes
from trialmaster.server.rooms.line import Frame
from trialmaster.server.store.keys import Key, first_reply, once
from trialmaster.server.store.names import clean_name
from trialmaster.server.store.players import issue_token, revoke_token, revoke_tokens
from trialmaster.server.tasks import repeat

REASSURE_SECONDS = 5.0

routes = Routes()


@routes.on("account.register")
async def register_guest(caller: Caller, request: Credentials) -> Json:
    world, player, name = caller.world, caller.player, clean_name(request.name)
    if player.guest:
        await world.store.read(lambda connection: register.check_free(connection, name))
        hashed = await _hash(caller, request.password)
        await world.store.write(lambda c: register.adopt(c, player.id, name, hashed))
        await door.review(world, [player.id])
    elif player.name != name or not await _verify(caller, name, request.password):
        # With the same name and password, it is a repeat after a lost reply.
        raise Refused("bad_request", f"You already have an account, as {player.name}.")
    return {"player": player.id, "name": name}


@routes.on("account.sign_in", "anyone")
async def sign_in(caller: Caller, request: Credentials) -> Json:
    wrong = Refused("unauthenticated", "No account has that name and password.")
    hashed = await _verify(caller, request.name, request.password)
    if hashed is None:
        raise wrong

    def let_in(connection: Connection) -> Json:
        account = register.named(connection, request.name)
        if account is None or account.password != hashed:  # It changed while it was checked.
            raise wrong
        sanctions.check(connection, account.id, "ban")
        token = issue_token(connection, account.id)
        return {"player": account.id, "name": account.name, "token": token}

    return await caller.world.store.write(let_in)


@routes.on("account.password")
async def change_password(caller: Caller, request: ChangePassword) -> None:
    world, player = caller.world, caller.player
    if player.guest:
        raise Refused("bad_request", "A guest has no password. Make an account first.")
    # The stored key says nothing of its request, since that would give the passwords away.
    key = Key(player.id, request.key, "account.password") if request.key else None
    if key and await world.store.read(lambda c: first_reply(c, key)) is not None:
        if not await _verify(caller, player.name, request.password):
            raise Refused("bad_request", "That key was already used with other arguments.")
        return
    has_one = await world.store.read(lambda c: register.password_of(c, player.id))
    if has_one and not await _verify(caller, player.name, request.old or ""):
        raise Refused("forbidden", "That is not your present password.")
    hashed = await _hash(caller, request.password)

    def change(connection: Connection) -> Json:
        sanctions.admit(connection, caller.token)  # A reset in the meantime wins.
        register.set_password(connection, player.id, hashed, keep=caller.token)
        return {}

    await world.store.write(lambda c: once(c, key, lambda: change(c)))
    await door.review(world, [player.id])


@routes.on("account.sign_out")
async def sign_out(caller: Caller, request: SignOut) -> None:
    player = caller.player.id

    def revoke(connection: Connection) -> None:
        if register.password_of(connection, player) is None:
            raise Refused("bad_request", "With no password, you could never come back. Add one.")
        if request.everywhere:
            revoke_tokens(connection, player)
        else:
            revoke_token(connection, caller.token)
        register.note_change(connection, player)

    await caller.world.store.write(revoke)
    await door.review(caller.world, [player])


@asynccontextmanager
async def _hashers_turn(caller: Caller) -> AsyncIterator[None]:
    """A crowd may wait for minutes, and a client that hears nothing would give up."""

    async def reassure() -> None:
        caller.push(Frame({"type": "busy", "text": "Many are signing in. Your turn is coming."}))
        if caller.known is None:
            caller.await_hello()

    reassuring = repeat("sign-in wait", reassure, REASSURE_SECONDS)
    try:
        async with caller.world.hasher.turn():
            if caller.closing or caller.socket.transport.is_closing():
                raise Refused("unavailable", "This connection is closing.")
            yield
    finally:
        reassuring.cancel()


async def _hash(caller: Caller, password: str) -> str:
    async with _hashers_turn(caller):
        return await caller.world.hasher.hash(password)


async def _verify(caller: Caller, name: str, password: str) -> str | None:
    """The account's stored hash, if this is its password."""
    world, login = caller.world, register.login_of(name)
    address = caller.socket.address.name

    def stored_hash(connection: Connection) -> str | None:
        passwords.check_guesses(connection, login, address)
        account = register.named(connection, name)
        return account.password if account else None

    async with _hashers_turn(caller):
        hashed = await world.store.read(stored_hash)
        if await world.hasher.matches(hashed, password):
            await world.store.write(
                lambda c: passwords.forget_guesses(c, login=login, address=address)
            )
            return hashed
        await world.store.write(lambda c: passwords.count_wrong_guess(c, login, address))
        return None
