"""Views and prompts, drawn with Rich."""

from collections.abc import Collection, Iterator, Mapping

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from trialmaster.client_sdk.protocol.basics import FighterId, PlayerId
from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.client_sdk.protocol.prompts import NO_CLOCK_SECONDS
from trialmaster.client_sdk.protocol.views import FighterView, View
from trialmaster.client_sdk.room import Prompt
from trialmaster.client_sdk.terminal.text import printable

_TERRAIN = {
    "floor": "bright_black",
    "wall": "white",
    "rough": "yellow",
    "water": "cyan",
    "climb": "magenta",
    "cover": "green",
}
_COLOURS = {"red", "blue", "yellow", "green", "magenta", "cyan"}
_MARKS = {
    "hazard": ("!", "red"),
    "warning": (":", "yellow"),
    "trap": ("x", "red"),
    "darkness": ("░", "bright_black"),
    "door": ("D", "yellow"),
    "lever": ("L", "yellow"),
}
_BAR = 10


def _colour(name: str) -> str:
    return f"bright_{name}" if name in _COLOURS else "bright_white"


def _text(text: object, style: str = "") -> Text:
    return Text(printable(str(text)), style)


def _token(fighter: str) -> str:
    return fighter.removeprefix("f")[-2:]


def draw_view(view: View, me: PlayerId, lit: Collection[str] = ()) -> RenderableType:
    parts: list[RenderableType] = []
    if scene := view.get("scene"):
        parts.append(Panel(_text(scene.get("text", "")), title=_text(scene.get("title", ""))))
    if "story" in view and (objective := view.get("objective")):
        tasks = (task["text"] for task in objective["tasks"] if not task["done"])
        parts.append(_text(" ".join((*tasks, *objective["fails"])), "bold"))
    if view.get("fighters"):
        sheets = Group(*(_sheet(key, each, me) for key, each in view["fighters"].items()))
        parts.append(Columns([_board(view, lit), sheets] if "board" in view else [sheets], (0, 3)))
        parts += _notes(view)
    if story := view.get("story"):
        own = story["party"][me]["holds"] if me in story["party"] else {}
        held = story["clues"] | own | view.get("secrets", {})
        parts += [_text(f"{u['name']} ({u['kind']}) {u['text']}", "cyan") for u in held.values()]
        parts.append(_text(f"Doom {story['doom']['now']}/{story['doom']['max']}", "bold"))
    return Group(*parts)


def _board(view: View, lit: Collection[str]) -> Text:
    board = view["board"]
    signs: dict[str, tuple[str, str]] = {}
    for marker in view.get("markers", {}).values():
        for square in marker.get("squares", [marker["square"]]):
            signs[square] = _MARKS.get(marker.get("kind"), ("*", _colour(marker.get("team", ""))))
    for key, fighter in view["fighters"].items():
        if "square" in fighter:
            look = "bold reverse" if fighter["condition"] == "up" else "strike"
            signs[fighter["square"]] = _token(key), f"{look} {_colour(fighter['team'])}"
    columns = [chr(ord("a") + x) for x in range(board["width"])]
    drawn = Text("  " + "".join(f"{column:>2}" for column in columns), "bold", no_wrap=True)
    for y, row in enumerate(board["terrain"], 1):
        drawn.append(f"\n{y:>2}")
        for column, terrain in zip(columns, row, strict=False):
            plain = terrain, f"not bold {_TERRAIN.get(board['legend'].get(terrain, ''), 'white')}"
            sign, style = signs.get(f"{column}{y}", plain)
            if f"{column}{y}" in lit:
                sign, style = "+" if sign == "." else sign, f"{style} on grey23"
            drawn.append(f"{printable(sign):>2}", style)
    return drawn


def _sheet(key: str, fighter: FighterView, me: PlayerId) -> Text:
    stats = dict(fighter["stats"])
    you = " (you)" if fighter.get("player") == me else ""
    title = f"{key} {fighter['name']}{you}, {stats.pop('Card', fighter['team'])}"
    sheet = _text(title, f"bold {_colour(fighter['team'])}")
    sheet = Text.assemble(sheet, _text(f" {fighter.get('square', '')}"))
    for number, (name, pool) in enumerate(fighter["pools"].items()):
        full = max(0, -(-_BAR * pool["now"] // max(1, pool["max"])))
        colour = "magenta" if pool["now"] < 0 else _colour(pool.get("color", ""))
        sheet.append(" " if number % 2 else "\n ")
        sheet.append(f"{'●' * full}{'·' * (_BAR - full)}"[::2], colour)
        sheet.append(_text(f" {name} {pool['now']}/{pool['max']}".ljust(16)))
    sheet.append(_text("\n " + ", ".join(f"{n} {value}" for n, value in stats.items()), "dim"))
    states = [*fighter["statuses"], *{fighter["condition"]} - {"up"}]
    if states:
        sheet.append(_text(f"\n {', '.join(states)}", "italic yellow"))
    return sheet


def _notes(view: View) -> Iterator[Text]:
    legend = [f"{sign} {name}" for sign, name in view.get("board", {}).get("legend", {}).items()]
    for marker in view.get("markers", {}).values():
        legend.append(f"{_MARKS.get(marker.get('kind'), '*')[0]} {marker['label']}")
    yield _text("   ".join(legend), "dim")
    facts = [f"Round {view['round']}"]
    facts += [f"{side} {points}" for side, points in view.get("score", {}).items()]
    if turn := view.get("turn"):
        left = (f"{name} {each['now']}/{each['max']}" for name, each in turn["budget"].items())
        facts.append(f"{view['fighters'][turn['fighter']]['name']}'s turn: {', '.join(left)}")
    yield _text(" | ".join(facts), "bold")


def seats_text(view: View) -> str:
    teams: dict[str, list[str]] = {}
    for seat in view["seats"].values():
        mark = " (bot)" if seat["bot"] else " (away)" if seat.get("away") else ""
        teams.setdefault(seat["team"], []).append(seat["name"] + mark)
    return " ".join(f"{team.title()}: {', '.join(names)}." for team, names in teams.items())


def _clock(seconds: float) -> str:
    return f" ({seconds:.0f} s)" if seconds < NO_CLOCK_SECONDS else ""


def waiting_text(view: View, clocks: Mapping[PlayerId, float], me: PlayerId) -> str:
    others = (view["seats"][p]["name"] + _clock(left) for p, left in clocks.items() if p != me)
    chosen = f"You chose: {view['answer']}. " if "answer" in view else ""
    return f"{chosen}Waiting for {', '.join(others)}."


def target_name(view: View, target: str) -> str:
    named = view.get("fighters", {}).get(FighterId(target)) or view["seats"].get(PlayerId(target))
    return f"{named['name']} ({target})" if named else target


def draw_prompt(prompt: Prompt, view: View) -> Text:
    drawn = Text.assemble(_text(prompt.text + _clock(prompt.seconds_left), "bold"))
    for number, option in enumerate(prompt.options, 1):
        drawn.append(_text(f"\n{number:>3}  {option.label}"))
        if option.chances:
            odds = (f"{target_name(view, t)} {percent}%" for t, percent in option.chances.items())
            drawn.append(_text(f"  {', '.join(odds)}", "cyan"))
        elif len(option.targets) > 4:
            drawn.append(f"  {len(option.targets)} targets", "cyan")
        elif option.targets:
            names = ", ".join(target_name(view, target) for target in option.targets)
            drawn.append(_text(f"  {names}", "cyan"))
        if option.cost:
            drawn.append(_text(f"  [{option.cost}]", "yellow"))
        if option.text:
            drawn.append(_text(f"  {option.text}", "dim"))
        if option.taken:
            drawn.append("  (taken before)", "green")
    return drawn


def event_text(event: GameEvent) -> str:
    if event["type"] != "narration" and event["type"] != "scene" and event["type"] != "ending":
        return event["text"]
    if "by" in event:
        return f"{event['title']}: {event['text']}"
    picture = f"[{event['image']['alt']}]\n" if "image" in event and event["image"]["alt"] else ""
    return picture + "To you alone: " * ("to" in event) + event["text"]
