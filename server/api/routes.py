"""How a class of handlers declares its requests."""

import inspect
from collections.abc import Awaitable, Callable, Iterator
from functools import wraps
from typing import Any, Literal, TypeVar, cast, get_type_hints

from attrs import frozen

from trialmaster.server.rooms.routing import OwnerHandler, RoomClient

Access = Literal["anyone", "after_hello", "can_play", "author", "organizer", "admin"]
"""`can_play` is `after_hello` without control connections. The rest are roles,
and an admin has them all."""

Method = TypeVar("Method", bound=Callable[..., Awaitable[Any]])


@frozen
class Route:
    name: str
    access: Access
    method: str
    request: type
    reply: type
    description: str
    subject: str
    """The docstring of its module."""


ROUTES: dict[str, Route] = {}
"""Every request, once `app` has been imported."""


def route(name: str, access: Access = "after_hello") -> Callable[[Method], Method]:
    """The handler's annotations and docstring define the request, for checks and for the docs."""

    def declare(method: Method) -> Method:
        hints = get_type_hints(method)
        docs = inspect.getdoc(method) or "", inspect.getdoc(inspect.getmodule(method)) or ""
        declared = Route(name, access, method.__name__, hints["request"], hints["return"], *docs)
        ROUTES[name] = vars(method)["route"] = declared
        return method

    return declare


def at_owner(name: str) -> Callable[[Method], Method]:
    """Runs a handler on the node that owns its request's `room`. Its class needs a `router`."""

    def declare(method: Method) -> Method:
        @wraps(method)
        def send(api: Any, client: RoomClient, request: Any) -> Any:
            return api.router.call(client, name, request)

        vars(send)["at_owner"] = name, method
        return cast(Method, send)

    return declare


def routes_of(api: type) -> list[Route]:
    return [method.route for method in vars(api).values() if hasattr(method, "route")]


def owner_handlers_of(api: object) -> Iterator[tuple[str, OwnerHandler]]:
    for _, declared in inspect.getmembers(type(api), lambda each: hasattr(each, "at_owner")):
        name, method = declared.at_owner
        yield name, OwnerHandler(method.__get__(api), get_type_hints(method)["request"])
