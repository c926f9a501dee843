"""The questions that set up a room or a queue ticket. Only what will work is offered."""

from collections.abc import Sequence

from trialmaster.client_sdk.client import Client
from trialmaster.client_sdk.protocol.basics import Json
from trialmaster.client_sdk.protocol.catalog import Catalog, ModeEntry, RoomChoice, SeasonEntry
from trialmaster.client_sdk.terminal.screen import Screen


async def ask_terms(screen: Screen, client: Client, *, company: bool, party: int = 1) -> Json:
    """With `company`, other people are to come. A party must fit on one team."""
    catalog, choose = await client.catalog(), screen.choose
    modes = [
        mode
        for mode in catalog["modes"]
        if (max(mode["seats"]) > 1 or not company)
        and (
            _seasons(catalog, mode, party)
            if _is_story(mode)
            else _sizes(mode, mode["seats"], party)
        )
    ]
    mode = modes[await choose("Mode", [f"{m['name']}: {m['text']}" for m in modes])]
    offered, choices, ruleset = mode["seats"], {}, None
    if _is_story(mode):
        seasons, labels = _seasons(catalog, mode, party), mode["choices"]["season"]["values"]
        season = seasons[
            await choose("Season", [f"{labels[s['id']]}: {s['text']}" for s in seasons])
        ]
        offered, choices["season"] = season["seats"], season["id"]
    sizes = _sizes(mode, offered, party)
    usual = max(0, sum(seats <= mode["usual_seats"] for seats in sizes) - 1)
    seats = sizes[await choose("Size", [_size_text(mode, each) for each in sizes], usual)]
    if not _is_story(mode):
        ruleset = await _ask_ruleset(screen, client, catalog, mode)
    for name, choice in mode["choices"].items():
        if name not in choices:
            values = {**({} if choice["default"] else {"": "Any"}), **_values(choice, ruleset)}
            usual = list(values).index(choice["default"]) if choice["default"] in values else 0
            if value := list(values)[await choose(name.title(), list(values.values()), usual)]:
                choices[name] = value
    return {"mode": mode["id"], "seats": seats, "ruleset": ruleset, "choices": choices}


async def _ask_ruleset(screen: Screen, client: Client, catalog: Catalog, mode: ModeEntry) -> str:
    """By default, that of the newest character."""
    choices, own = mode["choices"].values(), await client.career.characters()
    able = [r for r in catalog["rulesets"] if all(_values(each, r["id"]) for each in choices)]
    ids, labels = [r["id"] for r in able], [f"{r['name']}: {r['text']}" for r in able]
    usual = ids.index(own[-1].ruleset) if own and own[-1].ruleset in ids else 0
    return ids[await screen.choose("Rules", labels, usual)]


def _values(choice: RoomChoice, ruleset: str | None) -> dict[str, str]:
    limited = choice.get("rulesets", {})
    return {
        k: label for k, label in choice["values"].items() if ruleset in limited.get(k, [ruleset])
    }


def _is_story(mode: ModeEntry) -> bool:
    return "season" in mode["choices"]


def _seasons(catalog: Catalog, mode: ModeEntry, party: int) -> list[SeasonEntry]:
    return [season for season in catalog["seasons"] if _sizes(mode, season["seats"], party)]


def _sizes(mode: ModeEntry, sizes: Sequence[int], party: int) -> list[int]:
    return [seats for seats in sizes if seats // len(mode["teams"][:seats]) >= party]


def _size_text(mode: ModeEntry, seats: int) -> str:
    return f"{seats // 2} against {seats // 2}" if len(mode["teams"]) == 2 else f"{seats} seats"
