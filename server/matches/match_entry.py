"""Taking a character into a match, and keeping it out of every other until that one ends."""

import msgspec
from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import CharacterId, RoomId
from trialmaster.modes.match import OWN, Candidate, Entrant
from trialmaster.modes.registry import MODES
from trialmaster.server.careers.armoury import armoury_of
from trialmaster.server.careers.holdings import Character, Holding, Thing, character_of
from trialmaster.server.rooms.inputs import Arrival, Choose
from trialmaster.server.rooms.settings import RoomSettings
from trialmaster.server.store import statements


def list_characters(
    connection: Connection, library: Library, settings: RoomSettings, people: list[Arrival]
) -> None:
    """Gives each arrival the characters that its draft will offer."""
    for person in [] if settings.house_cards else people:
        if statements.has_character(connection, person.player, settings.ruleset):
            mine = {"player": person.player, "ruleset": settings.ruleset}
            found = Character.where(connection, **mine)
            armoury, owned = armoury_of(library, settings.ruleset), Thing.where(connection, **mine)
            person.characters = tuple(
                Candidate(
                    each.uid,
                    each.name,
                    f"Your own: level {each.level}, {armoury.numbers.rank_of(each.rp)}.",
                )
                for each in found
                if not armoury.kit(each, owned).hindrances
            )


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
        holding.room = room
        holding.save(connection)


def _load_entrant(
    connection: Connection, library: Library, settings: RoomSettings, pick: Choose
) -> tuple[Entrant, list[Holding]]:
    armoury = armoury_of(library, settings.ruleset)
    character = character_of(connection, pick.player, CharacterId(pick.key.removeprefix(OWN)))
    kit = armoury.kit(
        character, Thing.where(connection, player=pick.player, ruleset=settings.ruleset)
    )
    if kit.hindrances:
        raise Refused("illegal_option", " ".join(kit.hindrances))
    sheet, taken = msgspec.to_builtins(kit.card), [character, *kit.things]
    if kit.companion is None or not MODES[settings.mode].companions:
        return Entrant(sheet), taken
    companion = msgspec.to_builtins(armoury.builder.companions()[kit.companion.gear])
    return Entrant(sheet, companion), [*taken, kit.companion]
