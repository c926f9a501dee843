"""An event's settings as options. The server checks their values and holds their defaults."""

import re
from inspect import Parameter
from typing import Annotated, Any

import typer

_SETTINGS: dict[str, tuple[Any, str]] = {
    "name": (str, "Another name."),
    "format": (str, "single-elimination, double-elimination, round-robin or swiss."),
    "mode": (str, "Any mode with two sides. By default, arena."),
    "seats": (int, "In a match, both sides together."),
    "ruleset": (str, "By default, the server's."),
    "maps": (str, "Taken in turn, as in ford,pit. By default, drawn by lot."),
    "rounds": (int, "Of Swiss."),
    "best_of": (int, "1, 3 or 5."),
    "third_place": (bool, "Play for third place."),
    "top_cut": (int, "How many go on from the table to a bracket."),
    "starts_at": (str, "As in '2031-03-28 19:30'. With none, you start it."),
    "time_zone": (str, "As in Europe/Lisbon."),
    "cap": (int, "Later entrants go on a waiting list."),
    "check_in_minutes": (int, "Check-in opens so long before the start."),
    "seeding": (str, "rating, hand or lot."),
    "substitutes": (int, "For each team."),
    "short_teams": (str, "play, bot or forfeit."),
    "late_entry": (bool, "To Swiss."),
    "house_cards": (bool, "Bar players' own characters."),
    "level_cap": (int, "Of own characters."),
    "tier_cap": (int, "Of their bought gear, from 0 to 3."),
    "turn_seconds": (float, "The turn clock."),
    "time_cap_seconds": (float, "Of each game."),
    "grace_seconds": (float, "Before a no-show loses."),
    "break_seconds": (float, "Before each match after the first."),
    "delay_seconds": (float, "For spectators."),
    "prizes": (str, "By place, as in 500,200,100."),
    "currency": (str, "Of the prizes."),
    "rehearsal": (bool, "It takes bots, and pays nothing."),
    "organizers": (str, "Other accounts that may run it, as in Ash,Bo."),
    "league": (str, "Your league's name or id."),
}

OPTIONS = [
    Parameter(
        name,
        Parameter.KEYWORD_ONLY,
        default=None,
        annotation=Annotated[kind | None, typer.Option(help=text, rich_help_panel="Settings")],
    )
    for name, (kind, text) in _SETTINGS.items()
]


def settings_of(options: dict[str, object]) -> dict[str, object]:
    settings = {name: value for name, value in options.items() if value is not None}
    for name in settings.keys() & {"maps", "organizers"}:
        settings[name] = _listed(str(settings[name]))
    if "prizes" in settings:
        settings["prizes"] = _prizes(str(settings["prizes"]))
    return settings


def _listed(typed: str) -> list[str]:
    return [part.strip() for part in typed.split(",") if part.strip()]


def _prizes(typed: str) -> list[int]:
    parts = _listed(typed)
    whole = all(re.fullmatch("0|[1-9][0-9]{0,9}", part) for part in parts)
    # Prizes fall from place to place, so 2,500 is one number with a thousands separator.
    grouped = re.findall(r"(?<![0-9])([0-9]{1,3}),(?=([0-9]{3})(?![0-9]))", typed)
    if not whole or any(int(first) < int(second) for first, second in grouped):
        message = "Write whole numbers with no thousands separator, as in 2500,1000."
        raise typer.BadParameter(message, param_hint="--prizes")
    return [int(part) for part in parts]
