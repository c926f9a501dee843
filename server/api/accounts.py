"""Accounts."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.accounts import ChangePassword, Credentials, SignedIn, SignOut
from trialmaster.client_sdk.protocol.basics import NamedPlayer
from trialmaster.server.accounts import passwords, registry, sanctions
from trialmaster.server.accounts.passwords import Hasher
from trialmaster.server.accounts.revocation import Revocation
from trialmaster.server.api.routes import route
from trialmaster.server.store.idempotency import Key, first_reply, once
from trialmaster.server.store.name_rules import clean_name
from trialmaster.server.store.players import issue_token, revoke_token, revoke_tokens
from trialmaster.server.store.store import Store
from trialmaster.server.tasks import repeat
from trialmaster.server.transport.outgoing import Frame
from trialmaster.server.transport.session import Session

BUSY_PUSH_SECONDS = 5.0


@frozen
class AccountsApi:
    store: Store
    revocation: Revocation
    hasher: Hasher

    @route("account.register")
    async def register_guest(self, session: Session, request: Credentials) -> NamedPlayer:
        """Makes this guest an account. The guest's token goes on working."""
        player, name = session.player, clean_name(request.name)
        if player.guest:
            await self.store.read(lambda connection: registry.check_free(connection, name))
            hashed = await self._hash(session, request.password)
            await self.store.write(lambda c: registry.adopt(c, player.id, name, hashed))
            await self.revocation.review([player.id])
        elif player.name != name or not await self._verify(session, name, request.password):
            # With the same name and password, it is a repeat after a lost reply.
            raise Refused("bad_request", f"You already have an account, as {player.name}.")
        return {"player": player.id, "name": name}

    @route("account.sign_in", "anyone")
    async def sign_in(self, session: Session, request: Credentials) -> SignedIn:
        """Gives a new token. It does not change who this connection is."""
        wrong = Refused("unauthenticated", "No account has that name and password.")
        hashed = await self._verify(session, request.name, request.password)
        if hashed is None:
            raise wrong

        def let_in(connection: Connection) -> SignedIn:
            account = registry.named(connection, request.name)
            if account is None or account.password != hashed:  # It changed while it was checked.
                raise wrong
            sanctions.check(connection, account.id, "ban")
            token = issue_token(connection, account.id)
            return {"player": account.id, "name": account.name, "token": token}

        return await self.store.write(let_in)

    @route("account.password")
    async def change_password(self, session: Session, request: ChangePassword) -> None:
        """Changes the password, and revokes every token but this connection's."""
        player = session.player
        if player.guest:
            raise Refused("bad_request", "A guest has no password. Make an account first.")
        # The stored key says nothing of its request, since that would give the passwords away.
        key = Key(player.id, request.key, "account.password") if request.key else None
        if key and await self.store.read(lambda c: first_reply(c, key)) is not None:
            if not await self._verify(session, player.name, request.password):
                raise Refused("bad_request", "That key was already used with other arguments.")
            return
        has_one = await self.store.read(lambda c: registry.password_of(c, player.id))
        if has_one and not await self._verify(session, player.name, request.old or ""):
            raise Refused("forbidden", "That is not your present password.", "old")
        hashed = await self._hash(session, request.password)

        def change(connection: Connection) -> None:
            sanctions.admit(connection, session.token)  # A reset in the meantime wins.
            registry.set_password(connection, player.id, hashed, keep=session.token)

        await self.store.write(lambda c: once(c, key, lambda: change(c)))
        await self.revocation.review([player.id])

    @route("account.sign_out")
    async def sign_out(self, session: Session, request: SignOut) -> None:
        """Revokes this token, or all. It is refused to one who has no password to return with."""
        player = session.player.id

        def revoke(connection: Connection) -> None:
            if registry.password_of(connection, player) is None:
                raise Refused(
                    "bad_request", "With no password, you could never come back. Add one."
                )
            if request.everywhere:
                revoke_tokens(connection, player)
            else:
                revoke_token(connection, session.token)
            registry.note_change(connection, player)

        await self.store.write(revoke)
        await self.revocation.review([player])

    @asynccontextmanager
    async def _turn_at_hasher(self, session: Session) -> AsyncIterator[None]:
        """The wait can last minutes, and a client that hears nothing would give up."""

        async def reassure() -> None:
            session.push(
                Frame({"type": "busy", "text": "Many are signing in. Your turn is coming."})
            )
            if session.known is None:
                session.await_hello()

        reassuring = repeat("sign-in wait", reassure, BUSY_PUSH_SECONDS)
        try:
            async with self.hasher.turn():
                if session.closing or session.socket.transport.is_closing():
                    raise Refused("unavailable", "This connection is closing.")
                yield
        finally:
            reassuring.cancel()

    async def _hash(self, session: Session, password: str) -> str:
        async with self._turn_at_hasher(session):
            return await self.hasher.hash(password)

    async def _verify(self, session: Session, name: str, password: str) -> str | None:
        """The account's stored hash, if this is its password."""
        login = registry.login_of(name)
        address = session.socket.address.name

        def stored_hash(connection: Connection) -> str | None:
            passwords.check_guesses(connection, login, address)
            account = registry.named(connection, name)
            return account.password if account else None

        async with self._turn_at_hasher(session):
            hashed = await self.store.read(stored_hash)
            if await self.hasher.matches(hashed, password):
                await self.store.write(
                    lambda c: passwords.forget_guesses(c, login=login, address=address)
                )
                return hashed
            await self.store.write(lambda c: passwords.count_wrong_guess(c, login, address))
            return None
