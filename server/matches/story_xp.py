"""The XP that a finished run of a season gives to a character of each player's."""

from collections.abc import Mapping
from math import prod

from sqlalchemy import Connection, func, select

from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import CareerReport
from trialmaster.modes.sole_survivor.script import season_of
from trialmaster.server.careers.armoury import armoury_of
from trialmaster.server.careers.building import can_level
from trialmaster.server.careers.holdings import Character
from trialmaster.server.clock import DAY
from trialmaster.server.matches.match_weight import Credit
from trialmaster.server.progress import milestones
from trialmaster.server.rooms.hooks import FinishedMatch
from trialmaster.server.rooms.settings import RoomSettings
from trialmaster.server.store.schema.core import results


def gives_xp(library: Library, settings: RoomSettings) -> bool:
    """A version that its operator has not seen gives none, or an author could mint XP."""
    season = season_of(library.seasons[settings.choices["season"]])
    allowed = library.house.numbers.stories.paying.get(season.id, 0)
    return season.version <= allowed and not settings.nothing_at_stake


def settle_story(
    connection: Connection, finished: FinishedMatch, credit: Mapping[PlayerId, Credit]
) -> tuple[dict[PlayerId, CareerReport], dict[PlayerId, str]]:
    """Returns each player's report, or else why they have none. Call it after `add_results`."""
    reports, notes, season = {}, {}, finished.settings.choices["season"]
    for player in finished.people:
        ways = map(str, finished.outcome.ways.get(player, ()))
        milestones.reach(connection, player, "way", ways, season)
        own = Character.where(connection, player=player)
        chosen = [each for each in own if each.uid == finished.outcome.xp_for.get(player)]
        if not gives_xp(finished.library, finished.settings):
            notes[player] = "This run gives no XP. What you found is kept."
        elif not credit[player].earnest:
            notes[player] = "A story gives XP to those who play it to its end."
        elif not own:
            notes[player] = "With a character of your own, this run would have given it XP."
        else:
            reports[player] = _give(connection, finished, (chosen or own)[-1], credit[player])
    return reports, notes


def _give(
    connection: Connection, finished: FinishedMatch, character: Character, credit: Credit
) -> CareerReport:
    """A find counts the first time that it is paid for, so one with no character loses none."""
    house, outcome, player = finished.library.house, finished.outcome, character.player
    numbers, finds = house.numbers.stories, outcome.discoveries[player]
    story = numbers.episode * outcome.fights + numbers.escape * (player in outcome.winners)
    again = (house.numbers.pay.repeat_percent / 100) ** _earlier_runs(connection, finished, player)
    parts = {"the story": round(story * again * prod(cut / 100 for cut, _ in credit.cuts))}
    found = (f"{kind} {key}" for kind, keys in finds["found"].items() for key in keys)
    for new in milestones.reach(connection, player, "find", found, finds["season"]):
        label, xp = {
            "ending": ("a new ending", numbers.first_ending),
            "quest": ("a new Lore Quest", numbers.first_quest),
        }.get(new.partition(" ")[0], ("new discoveries", numbers.first_find))
        parts[label] = parts.get(label, 0) + xp
    armoury = armoury_of(finished.library, character.ruleset)
    knowledge = armoury.builder.knowledge(armoury.card_of(character))
    parts["Knowledge"] = sum(parts.values()) * knowledge * numbers.percent_a_knowledge // 100
    character.xp += (gained := sum(parts.values()))
    character.save(connection)
    named = ", ".join(f"{xp} for {label}" for label, xp in parts.items() if xp)
    text = f"{character.name}: {gained:+} XP{named and f' ({named})'}."
    text += " A new level is waiting." * can_level(armoury, character)
    return {"character": character.uid, "xp": gained, "rp": 0, "text": text}


def _earlier_runs(connection: Connection, finished: FinishedMatch, player: PlayerId) -> int:
    """In the last day."""
    runs = select(func.count()).select_from(results).where(results.c.ended > finished.ended - DAY)
    return (
        connection.execute(
            runs.filter_by(player=player, mode=finished.mode.id, counted=True)
        ).scalar_one()
        - 1
    )
