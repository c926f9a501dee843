"""What a run leaves behind: its recap, and what each player found."""

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.modes.encounters.state import PARTY
from trialmaster.modes.match import FighterResult, Finds, Outcome
from trialmaster.modes.sole_survivor.narrator import Narrator
from trialmaster.modes.sole_survivor.state import Grave


def close(story: Narrator, reason: EndReason, text: str) -> None:
    state = story.state
    escaped = state.living if state.ending else []
    for grave in state.graves:
        story.emit("recap", _epitaph(story, grave), player=grave.player)
    fighter_results = {
        player: FighterResult(card, "up" if player in state.living else "dead", {})
        for player, card in state.cards.items()
    }
    discoveries = {player: _finds(story, player) for player in state.found}
    winners = tuple(player for player in escaped if player not in state.left)
    side = PARTY if winners else ""
    story.match.outcome = Outcome(
        winners,
        text,
        reason,
        state.rounds,
        side,
        fighter_results,
        discoveries=discoveries,
        fights=len(state.graves) + len(escaped),
        xp_for=state.xp_for,
        ways=state.ways,
        trail=_trail(story),
    )


def _finds(story: Narrator, player: PlayerId) -> Finds:
    state, season = story.state, story.season
    each = [(season.unlocks[key].kind, key) for key in state.found[player]]
    entries: list[tuple[str, str, str, str]] = [
        (kind, key, season.unlocks[key].name, season.unlocks[key].text) for kind, key in each
    ]
    if player not in state.left:
        quests = {key: season.unlocks[key] for key in state.quests}
        entries += [("quest", key, lore.name, lore.text) for key, lore in quests.items()]
        if ending := season.endings.get(state.ending):
            said = story.words(ending.title), story.words(ending.text)
            entries.append(("ending", state.ending, *said))
    finds = Finds(season=season.id, title=season.title, found={}, texts={})
    for kind, key, name, text in entries:
        finds["found"].setdefault(kind, {})[key] = name
        finds["texts"].setdefault(kind, {})[key] = text
    return finds


def _epitaph(story: Narrator, grave: Grave) -> str:
    against = [voter for voter, named in grave.votes.items() if named == grave.player]
    where = story.season.episodes[grave.episode].title
    how = {
        "fight": "in a fight",
        "ballot": f"by ballot, named by {story.names_of(against)}",
        "sacrifice": "as a volunteer",
        "ordeal": "in an ordeal",
        "story": "as the story would have it",
        "doom": "by the doom clock",
        "ending": "at the last",
        "left": "having left the run",
    }[grave.by]
    card = story.book.cards[grave.card].name
    return f"{story.name(grave.player)}, as {card}, fell in {where}, {how}."


def _trail(story: Narrator) -> tuple[str, ...]:
    state = story.state
    last = f"ending {state.ending}" if state.ending else f"stopped {story.key}.{state.scene}"
    return (
        *(f"episode {key}" for key in story.bill[: story.bill.index(story.key) + 1]),
        *(f"scene {key}" for key in state.visits),
        *(f"option {key}" for key in state.taken),
        *(f"death {grave.episode}.{grave.scene}" for grave in state.graves),
        last,
    )
