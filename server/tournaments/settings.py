"""Checking an event's settings, and what follows from them."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta, tzinfo
from random import Random
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec
from attrs import evolve, fields_dict
from msgspec.structs import replace

from trialmaster.cards.library import Library
from trialmaster.cards.problems import nearest
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import Json
from trialmaster.client_sdk.protocol.rooms import CreateRoom
from trialmaster.client_sdk.protocol.tournaments import MAX_ENTRANTS, EventSettings
from trialmaster.modes.registry import MODES
from trialmaster.server.clock import DAY
from trialmaster.server.rooms.settings import RoomSettings, settings_for
from trialmaster.server.tournaments.formats.contest import TIEBREAKS, Shape
from trialmaster.server.tournaments.formats.swiss import MAX_ROUNDS
from trialmaster.server.tournaments.tournament import Tournament
from trialmaster.server.transport.validation import at_field, refusal_for

MAX_NAME_LENGTH = 80
MAX_ROUND_ROBIN = 64
CLOCKS_PER_SEAT = 4
"""For the estimate, a game with no time cap lasts this many whole turn clocks for each seat."""
CHANGEABLE_AFTER_THE_START = (
    "name", "maps", "late_entry", "short_teams", "turn_seconds", "time_cap_seconds",
    "grace_seconds", "break_seconds", "delay_seconds", "prizes", "organizers", "league",
)  # fmt: skip


def checked(asked: Mapping[str, object], library: Library) -> EventSettings:
    """The settings in `asked`, with those that a release could change made explicit."""
    try:
        settings = msgspec.convert(asked, EventSettings)
    except msgspec.ValidationError as error:
        raise refusal_for(error, EventSettings) from error
    terms = room_settings(settings, library, None)
    if len(MODES[terms.mode].teams) != 2:
        raise _wrong(f"An event needs a mode with two sides, which `{terms.mode}` is not.", "mode")
    with at_field("maps"):
        for name in settings.maps:
            room_settings(settings, library, name)
    _check_shape(settings)
    start_time(settings)
    name = one_line(settings.name, "name")
    if len(name) > MAX_NAME_LENGTH:
        raise _wrong(f"An event's name has at most {MAX_NAME_LENGTH} characters.", "name")
    return evolve(settings, name=name, seats=terms.seats, ruleset=terms.ruleset)


def changed(tournament: Tournament, changes: Json, library: Library) -> EventSettings:
    old = msgspec.to_builtins(tournament.settings)
    if unknown := [name for name in changes if name not in fields_dict(EventSettings)]:
        raise _wrong(
            f"There is no setting `{unknown[0][:40]}`. {nearest(unknown[0], old)}", unknown[0][:40]
        )
    # A number of rounds goes with the format that it was set for.
    unset = {} if changes.get("format", old["format"]) == "swiss" else {"rounds": None}
    new = checked(old | unset | changes, library)
    differing = [name for name in old if getattr(new, name) != (old | unset)[name]]
    fixed = [name for name in differing if name not in CHANGEABLE_AFTER_THE_START]
    if tournament.status not in ("open", "running") and differing not in ([], ["league"]):
        tournament.check_status("open", "running")
    if tournament.status != "open" and fixed:
        raise _wrong(f"`{fixed[0]}` cannot change after the start.", fixed[0])
    if tournament.entrants and (fixed := [n for n in ("seats", "rehearsal") if n in differing]):
        raise _wrong(f"`{fixed[0]}` cannot change once there are entrants.", fixed[0])
    return new


def room_settings(
    settings: EventSettings, library: Library, map_: str | None, lots: Random | None = None
) -> RoomSettings:
    asked = CreateRoom(
        mode=settings.mode,
        seats=settings.seats,
        ruleset=settings.ruleset,
        choices={"map": map_} if map_ else {},
        turn_seconds=settings.turn_seconds,
        time_cap_seconds=settings.time_cap_seconds,
        auto_start=False,
        house_cards=settings.house_cards,
        level_cap=settings.level_cap,
        tier_cap=settings.tier_cap,
    )
    return replace(settings_for(asked, library, lots), harmless=True)


def shape_of(settings: EventSettings) -> Shape:
    rounds = settings.rounds if settings.format == "swiss" else None
    cut, swiss = settings.top_cut or 0, settings.format == "swiss"
    return Shape(settings.format, rounds, settings.third_place, cut, adjusts_unplayed=swiss)


def cap_of(settings: EventSettings) -> int:
    return settings.cap or _largest(settings)


def zone_of(settings: EventSettings) -> tzinfo:
    try:
        return ZoneInfo(settings.time_zone) if settings.time_zone else UTC
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        message = f"There is no time zone `{settings.time_zone}`. Use one like Europe/Lisbon."
        raise _wrong(message, "time_zone") from error


def start_time(settings: EventSettings) -> int | None:
    zone, typed = zone_of(settings), settings.starts_at
    if typed is None:
        return None
    try:
        start = datetime.fromisoformat(typed)
    except ValueError as error:
        raise _wrong(
            f"Write the start as in 2031-03-28 19:30, not `{typed}`.", "starts_at"
        ) from error
    if ":" not in typed or not 2000 <= start.year < 3000:
        raise _wrong(f"Write the start as in 2031-03-28 19:30, not `{typed}`.", "starts_at")
    if start.tzinfo is None:
        if settings.time_zone is None:
            raise _wrong(
                f"The start {typed} needs a `time_zone`, such as Europe/Lisbon.", "time_zone"
            )
        start = start.replace(tzinfo=zone)
        if start.utcoffset() != start.replace(fold=1).utcoffset():
            raise _wrong(
                f"The clocks change in {zone} at {typed}, so that time comes twice or never."
                " Add an offset, as in +01:00.",
                "starts_at",
            )
    return int(start.timestamp() * 1000)


def check_in_opens(settings: EventSettings) -> int | None:
    if not settings.check_in_minutes:
        return None
    start = start_time(settings)
    return 0 if start is None else start - settings.check_in_minutes * 60_000


def clock_time(settings: EventSettings, when: int, now: int) -> str:
    """With its date, unless that is today."""
    then, today = (datetime.fromtimestamp(at / 1000, zone_of(settings)) for at in (when, now))
    return f"{then:%H:%M %Z}" + f" on {then:%a} {then.day} {then:%b %Y}" * (
        then.date() != today.date()
    )


def next_week(settings: EventSettings, now: int) -> EventSettings:
    """The same evening again: "Night 3" becomes "Night 4", at the same hour of the clock."""
    name = re.sub(r"(?<=[ #])[0-9]{1,3}$", lambda n: str(int(n[0]) + 1), settings.name)
    if (began := start_time(settings)) is None:
        return evolve(settings, name=name)
    start = datetime.fromisoformat(settings.starts_at or "")
    if settings.time_zone:
        start = datetime.fromtimestamp(began / 1000, zone_of(settings)).replace(tzinfo=None)
    start += timedelta(weeks=max(1, (now - began) // (7 * DAY) + 1))
    return evolve(settings, name=name, starts_at=start.isoformat(timespec="minutes"))


def estimated_end(tournament: Tournament, now: int) -> int:
    """It supposes that every series goes its full length, and every game to its time cap."""
    settings, contest = tournament.settings, tournament.contest
    if contest is None:
        entrants = min(len(tournament.entrants), cap_of(settings))
        left = shape_of(settings).length(max(2, settings.cap or entrants))
        now = max(now, start_time(settings) or now)
    else:
        chains: dict[str, int] = {}
        for pairing in contest.bracket:
            before = max((chains[feed] for feed, _ in pairing.feeds), default=0)
            chains[pairing.id] = before + (not pairing.how)
        current = next((p.round for p in contest.table if not p.how), 0)
        to_come = contest.shape.length(len(contest.seeds)) - current + 1
        left = to_come if current else max(chains.values(), default=0)
    uncapped = settings.turn_seconds * CLOCKS_PER_SEAT * tournament.team_size * 2
    series = settings.best_of * (settings.time_cap_seconds or uncapped)
    return now + int(1000 * left * (series + settings.break_seconds))


def one_line(typed: str, field: str) -> str:
    text = " ".join(typed.split())
    if not text or any(unicodedata.category(sign) in ("Cc", "Cs") for sign in text):
        raise _wrong(f"`{field}` cannot be blank or hold control characters.", field)
    return text


def _check_shape(settings: EventSettings) -> None:
    table = settings.format in TIEBREAKS
    if settings.top_cut and not table:
        raise _wrong("A top cut follows Swiss or a round robin.", "top_cut")
    if settings.rounds and settings.format != "swiss":
        raise _wrong("Only Swiss takes a number of `rounds`.", "rounds")
    if settings.third_place and not (settings.top_cut or settings.format == "single-elimination"):
        raise _wrong(
            "A match for third place belongs to single elimination or a top cut.", "third_place"
        )
    if cap_of(settings) > _largest(settings):
        raise _wrong(f"A round robin takes at most {MAX_ROUND_ROBIN} entrants.", "cap")
    shape = shape_of(settings)
    if (shape.rounds or 0) > MAX_ROUNDS:
        raise _wrong(f"Swiss has at most {MAX_ROUNDS} rounds.", "rounds")
    shape.check(cap_of(settings))


def _largest(settings: EventSettings) -> int:
    return MAX_ROUND_ROBIN if settings.format == "round-robin" else MAX_ENTRANTS


def _wrong(message: str, field: str | None = None) -> Refused:
    return Refused("bad_request", message, field)
