"""Where a player stands on each Trial Master's ladder."""

from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.progress import Opponent
from trialmaster.modes.levelling import house_level
from trialmaster.server.progress import milestones


def opponents(
    connection: Connection, library: Library, player: PlayerId, ruleset: str
) -> list[list[Opponent]]:
    """Each Master's, without those who do not play by these rules."""
    house, beaten, ladders = library.house, milestones.reached(connection, player, "opponent"), []
    for master, seller in house.masters.items():
        keys = [key for key in house.ladder(master) if ruleset in house.opponents[key].plays]
        first = next((key for key in keys if key not in beaten), None)
        ladders.append(
            [
                Opponent(
                    id=key,
                    master=master,
                    name=each.name,
                    says=each.line(each.says) if each.spoken_for_by else f"“{each.says}”",
                    mode=each.mode,
                    level=house_level(library.books[ruleset]) + each.levels,
                    prize=each.prize,
                    currency=seller.currency,
                    state="beaten" if key in beaten else "open" if key == first else "locked",
                )
                for key in keys
                for each in [house.opponents[key]]
            ]
        )
    return ladders


def next_of(ladders: list[list[Opponent]]) -> Opponent | None:
    """The lowest that is open, and of those the one with the least prize."""
    open_ = [(n, each) for row in ladders for n, each in enumerate(row) if each["state"] == "open"]
    return min(open_, key=lambda rung: (rung[0], rung[1]["prize"]))[1] if open_ else None


def check_open(
    connection: Connection, library: Library, player: PlayerId, key: str, ruleset: str
) -> None:
    for row in opponents(connection, library, player, ruleset):
        if any(each["id"] == key and each["state"] == "locked" for each in row):
            first = next(each["name"] for each in row if each["state"] == "open")
            raise Refused("forbidden", f"Beat {first} first.", "opponent")
