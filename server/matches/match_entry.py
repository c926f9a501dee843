"""Who may open a room, what they may field in it, and keeping that out of every other room."""

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from trialmaster.cards.builder import SPENT_BY_USE
from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import CharacterId, PlayerId, RoomId
from trialmaster.modes.coliseum.daily import DAILY
from trialmaster.modes.coliseum.gauntlet.run import GAUNTLET
from trialmaster.modes.match import OWN, Candidate, Entrant
from trialmaster.modes.registry import MODES
from trialmaster.server.careers.armoury import Armoury, Kit, armoury_of
from trialmaster.server.careers.holdings import Character, Holding, Thing, character_of
from trialmaster.server.matches.story_xp import gives_xp
from trialmaster.server.progress import daily, ladder, milestones, preferences
from trialmaster.server.rooms.inputs import Arrival, Choose
from trialmaster.server.rooms.settings import RoomSettings
from trialmaster.server.store import statements


def admit(
    connection: Connection, library: Library, settings: RoomSettings, people: list[Arrival]
) -> RoomSettings:
    """Refuses a room that its first people have not earned. Returns its final settings."""
    if settings.opponent:
        ladder.check_open(
            connection, library, people[0].player, settings.opponent, settings.ruleset
        )
    elif settings.mode == GAUNTLET.id:
        won = max(milestones.gauntlet_tiers_won(connection, each.player) for each in people)
        if int(settings.choices["tier"]) > won + 1:
            raise Refused("forbidden", f"Win tier {won + 1} of the Gauntlet first.", "choices")
    elif settings.mode == DAILY.id:
        today = daily.next_try(connection, people[0].player)
        settings = replace(settings, daily=today, private=True, auto_start=True, house_cards=True)
    fill_arrivals(connection, library, settings, people)
    return settings


def opened(
    connection: Connection, settings: RoomSettings, room: RoomId, people: list[Arrival]
) -> None:
    """Call it in the write that stores the room."""
    if settings.daily and settings.daily.scored:
        daily.begin(connection, people[0].player, settings.daily.day, room)


def fill_arrivals(
    connection: Connection, library: Library, settings: RoomSettings, people: list[Arrival]
) -> None:
    """Gives each the characters that its draft will offer, or that a story's XP can go to."""
    for person in people:
        if MODES[settings.mode].story:
            known = milestones.reached(connection, person.player, "way", settings.choices["season"])
            person.known_ways = tuple(map(int, known))
            person.pronouns = preferences.pronouns_of(connection, person.player)
            own = Character.where(connection, player=person.player)[::-1]
            own = own if gives_xp(library, settings) else []
        else:
            own = _fit_to_field(connection, library, settings, person.player)
        rank_of = library.house.numbers.career.rank_of
        person.characters = tuple(
            Candidate(each.uid, each.name, f"Your own: level {each.level}, {rank_of(each.rp)}.")
            for each in own
        )


def _fit_to_field(
    connection: Connection, library: Library, settings: RoomSettings, player: PlayerId
) -> list[Character]:
    if settings.house_cards or not statements.has_character(connection, player, settings.ruleset):
        return []
    mine = {"player": player, "ruleset": settings.ruleset}
    armoury, owned = armoury_of(library, settings.ruleset), Thing.where(connection, **mine)
    found = Character.where(connection, **mine)
    return [each for each in found if not _kit(armoury, settings, each, owned).hindrances]


def _kit(armoury: Armoury, settings: RoomSettings, character: Character, owned: list[Thing]) -> Kit:
    kit = armoury.kit(character, owned)
    measures = (
        (character.level, settings.level_cap),
        (armoury.tier_of(kit.things), settings.tier_cap),
    )
    if any(cap is not None and has > cap for has, cap in measures):
        kit.hindrances.append(f"This room's limit is: {settings.limits}.")
    return kit


def entrant_of(
    connection: Connection, library: Library, settings: RoomSettings, pick: Choose
) -> Entrant:
    return _load_entrant(connection, library, settings, pick)[0]


def claim(
    connection: Connection, library: Library, settings: RoomSettings, room: RoomId, pick: Choose
) -> None:
    """Call it in the write that stores the pick."""
    entrant, taken = _load_entrant(connection, library, settings, pick)
    if entrant != pick.entrant:
        raise Refused("illegal_option", "That character has just changed. Choose it again.")
    for holding in () if settings.nothing_at_stake else taken:
        spendable = isinstance(holding, Thing) and holding.kind in SPENT_BY_USE
        if spendable or not MODES[settings.mode].waits:
            holding.room = room
        elif isinstance(holding, Thing):
            holding.used = True  # Or it could be returned while the run still has it.
        holding.save(connection)


def _load_entrant(
    connection: Connection, library: Library, settings: RoomSettings, pick: Choose
) -> tuple[Entrant, list[Holding]]:
    armoury = armoury_of(library, settings.ruleset)
    character = character_of(connection, pick.player, CharacterId(pick.key.removeprefix(OWN)))
    owned = Thing.where(connection, player=pick.player, ruleset=settings.ruleset)
    kit = _kit(armoury, settings, character, owned)
    if kit.hindrances:
        raise Refused("illegal_option", " ".join(kit.hindrances))
    sheet, taken = msgspec.to_builtins(kit.card), [character, *kit.things]
    if kit.companion is None or not MODES[settings.mode].companions:
        return Entrant(sheet), taken
    companion = msgspec.to_builtins(armoury.builder.companions()[kit.companion.gear])
    return Entrant(sheet, companion), [*taken, kit.companion]
