"""From a frame to its one reply."""

from time import perf_counter

import structlog

from trialmaster.cards.problems import nearest
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.wire import Json
from trialmaster.server.api import ROUTES
from trialmaster.server.gateway import limits, reading
from trialmaster.server.gateway.caller import Caller
from trialmaster.server.gateway.routes import Access
from trialmaster.server.logs import INTERNAL

log = structlog.get_logger()


async def answer(caller: Caller, frame: str | bytes) -> Json:
    began, number, name = perf_counter(), None, None
    allowed = not caller.world.settings.rate_limits or caller.allowance.spend()
    try:
        if len(frame) > limits.LARGEST_REQUEST:
            _count_large(caller)
        number, name = reading.heading(frame, caller.subprotocol)
        if not allowed:
            raise Refused(
                "rate_limited", f"The limit is {limits.REQUESTS_A_SECOND} requests a second."
            )
        if name is None:
            raise Refused("bad_request", "A request needs a `type`.")
        if (route := ROUTES.get(name)) is None:
            hint = nearest(name[:40], ROUTES)
            raise Refused("bad_request", f"There is no request of type {name[:40]!r}. {hint}")
        _admit(caller, route.access)
        if name != "ping":
            caller.world.check_ready()
        request = reading.body(frame, caller.subprotocol, name, route.request)
        reply = await route.handler(caller, request)
    except Refused as refusal:
        if len(frame) <= limits.LARGEST_REQUEST:
            caller.socket.traffic.charge(len(frame) / limits.REFUSED_BYTES)
        return _error(caller, number, refusal.code, refusal.message)
    except Exception:
        log.exception("request failed", request=name)
        return _error(caller, number, *INTERNAL)
    if name == "act":
        caller.world.metrics.action.observe(perf_counter() - began)
    elif caller.known is None and name != "ping" and not caller.closing:
        caller.await_hello()
    return {**reply, "id": number, "type": "ok"} if reply else {"id": number, "type": "ok"}


def _count_large(caller: Caller) -> None:
    """Even to find its `id` can hold the loop for milliseconds."""
    if caller.world.settings.rate_limits and not caller.socket.address.large_frames.spend():
        raise Refused("rate_limited", "Too many large frames from your address. Try again shortly.")


def _admit(caller: Caller, access: Access) -> None:
    if access == "anyone":
        return
    role = caller.player.role
    if access == "playing" and caller.control:
        raise Refused("forbidden", "A control connection cannot sit, queue or play.")
    if access not in ("known", "playing") and role not in (access, "admin"):
        raise Refused("forbidden", f"That needs the role `{access}`.")


def _error(caller: Caller, number: int | None, code: str, message: str) -> Json:
    caller.world.metrics.refusals.labels(code).inc()
    return {"id": number, "type": "error", "code": code, "message": message}
