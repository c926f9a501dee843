"""The seats before the start: who hosts, who sits on which side, and who is missing."""

from collections.abc import Callable

from attrs import frozen

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import SeatChange
from trialmaster.modes.registry import MODES
from trialmaster.modes.trial import OPPONENTS_TEAM
from trialmaster.server.rooms import inputs, seating
from trialmaster.server.rooms.prompts import seat_of
from trialmaster.server.rooms.state import EngineState

GAME_MASTER = "game master"
"""In place of a team."""


@frozen
class WaitingRoom:
    """Each method raises Refused before it changes anything."""

    state: EngineState
    announce: Callable[[SeatChange, PlayerId, str], None]

    def check_host(self, player: PlayerId, act: str) -> None:
        if player != self.state.host:
            raise Refused("forbidden", f"Only the host can {act}.")

    def sit(self, sit: inputs.Sit, library: Library) -> None:
        state = self.state
        if master := sit.game_master:
            state.game_masters[master.player] = seating.SeatState(master.name, GAME_MASTER)
            state.host, state.untimed = master.player, state.settings.untimed
        for person in sit.people:
            if person.player in state.barred:
                raise Refused("forbidden", "The host has removed you from this room.")
            seating.seat_person(
                state.seats, state.settings, person.player, person.name, person.team
            )
            state.seats[person.player].characters = person.characters
            state.seats[person.player].known_ways = person.known_ways
            state.seats[person.player].pronouns = person.pronouns
            if not state.settings.tournament:
                state.host = state.host or person.player
                state.opener = state.opener or state.host
                self.announce("joined", person.player, "sits down.")
        for team in sit.bots:
            seating.seat_bot(state.seats, state.settings, state.room, team)
        if opponent := library.house.opponents.get(state.settings.opponent or ""):
            for seat in [each for each in state.seats.values() if each.team == OPPONENTS_TEAM][:1]:
                seat.name = opponent.name

    def kick(self, by: PlayerId, player: PlayerId) -> None:
        self.check_host(by, "remove a player")
        if player not in self.state.seats or player == by:
            raise Refused("not_found", "No such other player is seated here.")
        self.announce("kicked", player, "is removed by the host.")
        if not self.state.seats[player].away:  # Clearing an empty chair is no ban.
            self.state.barred.append(player)
        del self.state.seats[player]

    def change_team(self, change: inputs.ChangeTeam) -> None:
        """On a full team a bot makes way, or else the one whom the host names."""
        seats, team = self.state.seats, change.team
        seat_of(self.state.members, change.by)
        if self.state.settings.tournament:
            raise Refused("forbidden", "The event has set these teams.")
        if change.player != change.by or change.swap:
            self.check_host(change.by, "move another player")
        if change.player not in seats:
            raise Refused("not_found", "No such player is seated here.", "player")
        free, left = seating.free_seats(seats, self.state.settings), seats[change.player].team
        seating.check_team(team, free)
        if left == team:
            return
        there = [player for player, seat in seats.items() if seat.team == team]
        if change.swap and change.swap not in there:
            raise Refused("not_found", f"No such player is on the {team} team.", "swap")
        swap = change.swap
        if not (swap or free[team]):
            swap = next((player for player in there if seats[player].bot), None)
            if swap is None:
                raise Refused("room_full", f"The {team} team is full. The host can swap players.")
        for player, side in ((change.player, team), (swap, left)):
            if player:
                seats[player].team = side
                self.announce("moved", player, f"moves to {side.title()}.")

    def set_bots(self, by: PlayerId, team: str, wanted: int) -> None:
        self.check_host(by, "seat bots")
        state = self.state
        free = seating.free_seats(state.seats, state.settings)
        seating.check_team(team, free)
        bots = [player for player, seat in state.seats.items() if seat.bot and seat.team == team]
        if wanted > (most := len(bots) + free[team]):
            raise Refused("room_full", f"The {team} team has room for {most} at most.", "bots")
        for bot in bots[wanted:]:
            del state.seats[bot]
        for _ in range(wanted - len(bots)):
            seating.seat_bot(state.seats, state.settings, state.room, team)

    def step_away(self, player: PlayerId) -> None:
        self.state.seats[player].away = True
        self.announce("away", player, "is no longer connected.")

    def pass_host_on(self) -> None:
        """From one who has left or is away, to the first person who is here.

        A private room goes back to its opener, who may only have been sending its link.
        """
        state = self.state
        if state.game_masters:
            return
        people = seating.people(state.seats)
        able = [player for player in people if not state.seats[player].away] or people
        if state.settings.private and state.opener in able and not state.seats[state.opener].away:
            able = [state.opener]
        if state.host and able and state.host not in able:
            state.host = able[0]
            self.announce("host", state.host, "is now the host.")

    def starts_by_itself(self) -> bool:
        seats, settings = self.state.seats, self.state.settings
        full = len(seats) == settings.seats
        return settings.auto_start and full and not any(seat.away for seat in seats.values())

    def make_ready(self, host: PlayerId, library: Library, *, without_bots: bool) -> None:
        """In a public room one who is away loses the seat, and so is not rated for the match."""
        state = self.state
        self.check_host(host, "start the match")
        if without_bots:
            self._check_size(library)
        state.members[host].away = False
        wanted = len(state.seats) if without_bots else state.settings.seats
        for player in [p for p, seat in state.seats.items() if seat.away]:
            if not state.settings.private:
                self.announce("kicked", player, "is away, so a bot takes the seat.")
                del state.seats[player]
        while len(state.seats) < wanted:
            seating.seat_bot(state.seats, state.settings, state.room, None)

    def _check_size(self, library: Library) -> None:
        settings, mode = self.state.settings, MODES[self.state.settings.mode]
        sizes = mode.fit(library, settings.choices).seats if mode.fit else mode.seats
        if len(mode.teams) > 1:
            raise Refused("bad_request", f"{mode.name} needs every seat filled.", "without_bots")
        if len(self.state.seats) not in sizes:
            raise Refused("bad_request", f"This needs {min(sizes)} or more.", "without_bots")
