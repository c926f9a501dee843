"""Every mode. A new one needs a line here, and no change in the server or a client."""

from collections.abc import Iterator

from trialmaster.cards.house import House
from trialmaster.cards.ladder import Opponent
from trialmaster.cards.problems import Flaw, unknown
from trialmaster.cards.reader import numbered
from trialmaster.modes.arena import ARENA
from trialmaster.modes.coliseum.daily import DAILY
from trialmaster.modes.coliseum.duel import DUEL
from trialmaster.modes.coliseum.encounter_modes import ENCOUNTER, LESSON
from trialmaster.modes.coliseum.gauntlet.run import GAUNTLET
from trialmaster.modes.coliseum.riot import RIOT
from trialmaster.modes.coliseum.tag_team import TAG_TEAM
from trialmaster.modes.match import Mode
from trialmaster.modes.proving_grounds.beacons import BEACON_CAPTURE
from trialmaster.modes.proving_grounds.cave import RACE_THROUGH_THE_CAVE
from trialmaster.modes.proving_grounds.peak import KING_OF_THE_PEAK
from trialmaster.modes.sole_survivor.run import SOLE_SURVIVOR
from trialmaster.modes.trial import TEAMS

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
        GAUNTLET,
        DAILY,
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
    for key, achievement in house.achievements.items():
        for path, mode in numbered(achievement.mode, "achievements", key, "mode"):
            if mode not in MODES:
                yield unknown(path, "mode", mode, MODES)
    for key, opponent in house.opponents.items():
        yield from (flaw.under("opponents", key) for flaw in _opponent_flaws(opponent, house))
    for each in MODES.values():
        yield from each.flaws(house)


def _opponent_flaws(opponent: Opponent, house: House) -> Iterator[Flaw]:
    modes = [key for key, each in MODES.items() if each.teams == TEAMS or each is DUEL]
    if opponent.mode not in modes:
        yield unknown(("mode",), "ladder mode", opponent.mode, modes)
    elif opponent.seats not in (sizes := MODES[opponent.mode].seats):
        yield Flaw(("seats",), "bad-value", f"That mode is for {', '.join(map(str, sizes))} seats.")
    maps = [key for key, drawn in house.maps.items() if opponent.mode in drawn.modes]
    if opponent.map and opponent.map not in maps:
        yield unknown(("map",), "map of that mode", opponent.map, maps)
