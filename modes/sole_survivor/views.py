"""The story as its viewers see it. docs/sole-survivor.md describes each key."""

from collections.abc import Iterable

from trialmaster.modes.machine import Json
from trialmaster.modes.sole_survivor.state import Grave
from trialmaster.modes.sole_survivor.tale import Tale


def scene_view(tale: Tale) -> Json:
    page, episode = tale.state.page, tale.episode
    text = "\n\n".join(passage["text"] for passage in page)
    usual = f"Challenge rating {episode.rating}." if tale.state.stage == "draft" else ""
    titles = [passage["title"] for passage in page if passage["title"]]
    return {"title": titles[-1] if titles else episode.title, "text": text or usual}


def story_view(tale: Tale, waiting: Iterable[str]) -> Json:
    """What everybody may see."""
    state, season, episode = tale.state, tale.season, tale.episode
    ended = tale.match.outcome is not None
    story: Json = {
        "season": {"id": season.id, "title": season.title, "version": season.version},
        "episode": {
            "title": episode.title,
            "number": tale.bill.index(tale.key) + 1,
            "of": len(tale.bill),
            "rating": episode.rating,
            "escape": tale.escaping,
        },
        "stage": "ended" if ended else state.stage,
        "doom": {"now": min(state.doom, episode.doom.length), "max": episode.doom.length},
        "party": {player: _member(tale, player) for player in tale.match.seats},
        "clues": _unlocks(tale, state.shared),
        "boneyard": [_grave(tale, grave, ended=ended) for grave in state.graves],
        "waiting": list(waiting),
    }
    if compass := tale.compass():
        story["compass"] = {"range": compass.range, "cooldown": state.bearings.cooling}
    if state.ending:
        ending = season.endings[state.ending]
        story["ending"] = {
            "id": state.ending,
            "title": tale.words(ending.title),
            "escaped": ending.escaped,
        }
    return story


def secrets_view(tale: Tale, players: Iterable[str]) -> Json:
    state, unlocks = tale.state, tale.season.unlocks
    held = (key for player in players for key in state.holdings[player])
    return _unlocks(
        tale, (k for k in held if unlocks[k].kind == "secret" and k not in state.shared)
    )


def _unlocks(tale: Tale, keys: Iterable[str]) -> Json:
    unlocks = {key: tale.season.unlocks[key] for key in keys}
    return {key: {"kind": u.kind, "name": u.name, "text": u.text} for key, u in unlocks.items()}


def _member(tale: Tale, player: str) -> Json:
    state = tale.state
    keys = (key for key in state.holdings[player] if tale.season.unlocks[key].kind != "secret")
    member: Json = {"ghost": player not in state.living, "holds": _unlocks(tale, keys)}
    if player in state.drafted:
        member["card"] = tale.book.cards[state.cards[player]].name
    return member


def _grave(tale: Tale, grave: Grave, *, ended: bool) -> Json:
    shown: Json = {
        "player": grave.player,
        "card": tale.book.cards[grave.card].name,
        "episode": tale.season.episodes[grave.episode].title,
        "by": grave.by,
        "text": grave.text,
        "carried": [tale.season.unlocks[key].name for key in grave.carried],
    }
    return {**shown, "votes": dict(grave.votes)} if ended else shown
