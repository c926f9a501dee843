"""Every mode. A new one needs a line here, and no change in the server or a client."""

from collections.abc import Iterator

from trialmaster.cards.house import House
from trialmaster.cards.problems import Flaw, unknown
from trialmaster.modes.arena import ARENA
from trialmaster.modes.coliseum.duel import DUEL
from trialmaster.modes.coliseum.encounter_modes import ENCOUNTER, LESSON
from trialmaster.modes.coliseum.riot import RIOT
from trialmaster.modes.coliseum.tag_team import TAG_TEAM
from trialmaster.modes.match import Mode
from trialmaster.modes.proving_grounds.beacons import BEACON_CAPTURE
from trialmaster.modes.proving_grounds.cave import RACE_THROUGH_THE_CAVE
from trialmaster.modes.proving_grounds.peak import KING_OF_THE_PEAK
from trialmaster.modes.sole_survivor.run import SOLE_SURVIVOR

MODES: dict[str, Mode] = {
    mode.id: mode
    for mode in [
        ARENA,
        BEACON_CAPTURE,
        KING_OF_THE_PEAK,
        RACE_THROUGH_THE_CAVE,
        DUEL,
        TAG_TEAM,
        RIOT,
        ENCOUNTER,
        LESSON,
        SOLE_SURVIVOR,
    ]
}


def house_flaws(house: House) -> Iterator[Flaw]:
    """What the modes cannot play with. Pass it when loading a library."""
    for key, drawn in house.maps.items():
        for index, mode in enumerate(drawn.modes):
            if mode not in MODES:
                yield unknown(("maps", key, "modes", index), "mode", mode, MODES)
    for mode in house.numbers.pay.purses:
        if mode not in MODES:
            yield unknown(("numbers", "pay", "purses", mode), "mode", mode, MODES)
    for each in MODES.values():
        yield from each.flaws(house)
