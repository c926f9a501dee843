"""From a frame to its one reply."""

from collections.abc import Iterable
from time import perf_counter
from typing import cast

import msgspec
import structlog

from trialmaster.cards.problems import nearest
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.session import Ok, Refusal
from trialmaster.server.api.routes import Access, routes_of
from trialmaster.server.logs import INTERNAL
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.transport import decoding
from trialmaster.server.transport.session import Session, Sessions
from trialmaster.server.transport.sockets import Socket

REFUSED_BYTES = 64
"""So many bytes of a refused request count as one more of traffic: nonsense is dear to decode."""

log = structlog.get_logger()


class Dispatcher:
    def __init__(self, apis: Iterable[object], sessions: Sessions, manager: RoomManager) -> None:
        self._routes = {
            route.name: (route, getattr(api, route.method))
            for api in apis
            for route in routes_of(type(api))
        }
        self._sessions = sessions
        self._manager = manager
        self._limits = sessions.limits
        self._metrics = sessions.metrics

    async def serve(self, socket: Socket) -> None:
        """Answers a connection's requests, one at a time, until it closes."""
        session = Session(self._sessions, socket)
        self._sessions.all.add(session)
        session.await_hello()
        try:
            while (frame := await socket.next_message()) is not None:
                if not session.closing:
                    session.reply(await self._answer(session, frame))
        finally:
            self._sessions.all.remove(session)
            session.release()

    async def _answer(self, session: Session, frame: str | bytes) -> Ok | Refusal:
        began, number, name, limits = perf_counter(), None, None, self._limits
        allowed = not limits.rate_limited or session.requests.spend()
        large = len(frame) > decoding.MAX_REQUEST_BYTES
        try:
            # Even to find a large frame's `id` can hold the event loop for milliseconds.
            if large and limits.rate_limited and not session.socket.address.large_frames.spend():
                message = "Too many large frames from your address. Try again shortly."
                raise Refused("rate_limited", message)
            number, name = decoding.heading(frame, session.subprotocol)
            if not allowed:
                message = f"The limit is {limits.requests.per_second} requests a second."
                raise Refused("rate_limited", message)
            if name is None:
                raise Refused("bad_request", "A request needs a `type`.")
            if name not in self._routes:
                hint = nearest(name[:40], self._routes)
                raise Refused("bad_request", f"There is no request of type {name[:40]!r}. {hint}")
            route, handler = self._routes[name]
            _check_access(session, route.access)
            if name != "ping":
                self._manager.check_ready()
            request = decoding.body(frame, session.subprotocol, name, route.request)
            reply = await handler(session, request)
        except Refused as refusal:
            if not large:
                session.socket.traffic.charge(len(frame) / REFUSED_BYTES)
            return self._error(number, refusal)
        except Exception:
            log.exception("request failed", request=name)
            return self._error(number, Refused(*INTERNAL))
        if name == "act":
            self._metrics.action.observe(perf_counter() - began)
        elif session.known is None and name != "ping" and not session.closing:
            session.await_hello()
        if reply is None:
            return {"id": number, "type": "ok"}
        fields = reply if isinstance(reply, dict) else msgspec.to_builtins(reply)
        return cast(Ok, {**fields, "id": number, "type": "ok"})

    def _error(self, number: int | None, refusal: Refused) -> Refusal:
        self._metrics.refusals.labels(refusal.code).inc()
        error = Refusal(id=number, type="error", code=refusal.code, message=refusal.message)
        return {**error, "field": refusal.field} if refusal.field else error


def _check_access(session: Session, access: Access) -> None:
    if access == "anyone":
        return
    role = session.player.role
    if access == "can_play" and session.control:
        raise Refused("forbidden", "A control connection cannot sit, queue or play.")
    if access not in ("after_hello", "can_play") and role not in (access, "admin"):
        raise Refused("forbidden", f"That needs the role `{access}`.")
