"""Whether an encounter is won or lost, and how its objective is shown."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from trialmaster.cards.encounters import ALL, placement_of
from trialmaster.cards.reader import listed
from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.client_sdk.protocol.views import Markers, ObjectiveView, Task
from trialmaster.modes.combat.fighter import OFF_BOARD, Fighter
from trialmaster.modes.combat.grid import together
from trialmaster.modes.combat.markers import marker
from trialmaster.modes.encounters.fight import EncounterFight
from trialmaster.modes.encounters.state import MONSTERS, PARTY


class Verdict(NamedTuple):
    won: bool
    text: str
    reason: EndReason = "objective"


class Progress:
    def __init__(self, fight: EncounterFight) -> None:
        self.fight, self.battle, self.state = fight, fight.battle, fight.state
        self.objective, self.fail = fight.encounter.objective, fight.encounter.fail

    # Each part

    def targets(self) -> list[Fighter]:
        """The monsters that are still to be defeated."""
        defeats = self.objective.defeats
        if ALL in defeats:
            return self.fight.enemies()
        return [f for f in self.fight.monsters.called(*defeats) if f.condition == "up"]

    def _has_defeated(self, *, as_seen: bool = False) -> bool:
        fight, defeats, party = self.fight, self.objective.defeats, self.state.party
        if any(target.hidden_at is None or not as_seen for target in self.targets()):
            return False
        if ALL in defeats:
            return not any(wave.monsters_for(party) for wave in fight.still_to_come())
        waves = enumerate(fight.encounter.reinforcements)
        due = (wave for number, wave in waves if number not in self.state.arrivals)
        return not any(placed.id in defeats for wave in due for placed in wave.monsters_for(party))

    def levers_left(self) -> list[str]:
        return [key for key in listed(self.objective.work) if self.fight.doors.pulls_left(key)]

    def escorted(self) -> list[Fighter]:
        return self.fight.monsters.called(*listed(self.objective.escort))

    def _has_escorted(self) -> bool:
        return bool(self.escorted()) and all(f.id in self.state.out for f in self.escorted())

    def is_holding(self) -> bool:
        place = self.fight.squares(self.objective.hold)
        there = [f for f in self.battle.standing() if place >> f.square & 1]
        return any(f.player for f in there) and not any(f.team == MONSTERS for f in there)

    @property
    def must_hold(self) -> bool:
        return bool(self.objective.hold) and self.state.held < self.objective.rounds

    def _is_ready(self) -> bool:
        """Whether every part but `reach` is fulfilled."""
        objective = self.objective
        return (
            (not objective.defeats or self._has_defeated())
            and self.state.rounds >= (objective.survive or 0)
            and not (self.must_hold or self.levers_left())
            and (not objective.escort or self._has_escorted())
        )

    def way_out(self) -> int:
        """The squares to reach, once nothing else is left to do."""
        place = self.objective.reach
        return self.fight.squares(place) if place and self._is_ready() else 0

    def _has_reached(self) -> bool:
        party, place = self.fight.party(), self.fight.squares(self.objective.reach)
        if not self.objective.everyone:
            return any(f.stands and place >> f.square & 1 for f in party)
        out = sum(fighter.id in self.state.out for fighter in party)
        return 2 * out >= len(party) > 0 and not any(fighter.stands for fighter in party)

    # The whole

    def see_off(self) -> bool:
        """Takes those who have got away off the board. Returns whether there were any."""
        objective, before = self.objective, len(self.state.out)
        for fighters, place in (
            (self.escorted() if objective.escort else (), self.fight.squares(objective.to)),
            (self.fight.party() if objective.everyone else (), self.way_out()),
        ):
            for fighter in fighters:
                if fighter.stands and place >> fighter.square & 1:
                    self.battle.emit_about("escaped", fighter, f"{fighter.name} is safely away.")
                    fighter.square = OFF_BOARD
                    self.state.out.append(fighter.id)
        return len(self.state.out) > before

    def verdict(self) -> Verdict | None:
        party, state = self.fight.party(), self.state
        for ally in self.fight.monsters.called(*self.objective.protects):
            if ally.condition in ("down", "dead"):
                return Verdict(False, f"{ally.name} has fallen.")
        if self._is_ready() and (not self.objective.reach or self._has_reached()):
            return Verdict(True, "The party has done what it came for.")
        if not any(fighter.stands for fighter in party):
            text = "Too few got away." if state.out and self.objective.everyone else None
            return Verdict(False, text or "Nobody of the party is left standing.")
        if state.breached_by:
            return Verdict(False, f"{state.breached_by} has got through.")
        if self.fail.fallen and sum(f.condition != "up" for f in party) >= self.fail.fallen:
            return Verdict(False, "Too many of the party have fallen.")
        if state.rounds >= self.fight.encounter.last_round:
            return Verdict(False, "The last round is over, with the task undone.", "round_limit")
        rounds_left = self.fight.encounter.last_round - state.rounds
        if self.must_hold and state.held + rounds_left < self.objective.rounds:
            return Verdict(False, "Too few rounds are left to hold the ground.", "round_limit")
        return None

    # What is shown

    def view(self) -> ObjectiveView:
        return {"tasks": list(self._tasks()), "fails": list(self._fails())}

    def text(self, done: str = "") -> str:
        """The same in a few sentences, with `done` after each task that is."""
        tasks = (task["text"] + done * task["done"] for task in self._tasks())
        return " ".join((*tasks, *self._fails()))

    def _tasks(self) -> Iterator[Task]:
        objective, state = self.objective, self.state
        if defeats := objective.defeats:
            whom = "all the monsters" if ALL in defeats else self._names(defeats)
            yield Task(text=f"Defeat {whom}.", done=self._has_defeated(as_seen=True))
        for key in listed(objective.work):
            lever, left = self.fight.map.levers[key], self.fight.doors.pulls_left(key)
            count = f" ({lever.pulls - left} of {lever.pulls})" if lever.pulls > 1 else ""
            yield Task(text=f"Work: {lever.name} at {lever.at}{count}.", done=not left)
        if objective.hold:
            text = "End rounds on the marked ground, with no monster on it"
            yield Task(
                text=f"{text} ({state.held} of {objective.rounds}).", done=not self.must_hold
            )
        if objective.survive:
            text = f"Survive to the end of round {objective.survive}."
            yield Task(text=text, done=state.rounds >= objective.survive)
        if objective.escort:
            text = f"Escort {self._names([objective.escort])} to the marked squares."
            yield Task(text=f"{text} Stay close, or they will not move.", done=self._has_escorted())
        if objective.reach:
            who = "all who stand, and at least half of you," if objective.everyone else "one of you"
            lead = "Then get" if self._has_other_parts() else "Get"
            done = self._is_ready() and self._has_reached()
            yield Task(text=f"{lead} {who} to the marked squares.", done=done)

    def _has_other_parts(self) -> bool:
        each = self.objective
        return any((each.defeats, each.work, each.hold, each.survive, each.escort))

    def _fails(self) -> Iterator[str]:
        if protects := self.objective.protects:
            yield f"Keep {self._names(protects)} standing."
        if self.fail.reach:
            yield "Let no monster end its turn on the guarded squares."
        if fallen := self.fail.fallen:
            yield "Nobody may fall." if fallen == 1 else f"It is lost if {fallen} of you are down."
        if (last := self.fight.encounter.last_round) != self.objective.survive:
            yield f"You have {last} rounds."

    def _names(self, ids: Iterable[str]) -> str:
        """From the encounter, and not from the board, so that it counts none of the hidden."""
        kinds = self.battle.book.monsters
        placed = (placement_of(entry) for _, entry in self.fight.encounter.placements())
        names = [p.name or kinds[p.kind].sheet.name for p in placed if p.id in set(ids)]
        return " and ".join(dict.fromkeys(names))

    def markers(self) -> Markers:
        fight, objective, shown = self.fight, self.objective, Markers()
        targets = [] if ALL in objective.defeats else self.targets()
        wards = fight.monsters.called(*objective.protects)
        for key, label, squares in (
            ("reach", "Get here", fight.squares(objective.reach)),
            ("hold", "Hold this ground", fight.squares(objective.hold)),
            ("escort", "Escort them here", fight.squares(objective.to)),
            ("defeat", "To be defeated", together(f.square for f in targets if f.stands)),
            ("protect", "In your care", together(f.square for f in wards if f.stands)),
        ):
            if squares:
                team = {"defeat": MONSTERS, "protect": PARTY}.get(key, "")
                shown[key] = marker(self.battle.grid, "objective", label, squares, team)
        if guarded := fight.squares(self.fail.reach):
            label = "Guarded: no monster may end its turn here"
            shown["guard"] = marker(self.battle.grid, "objective", label, guarded, MONSTERS)
        return shown
