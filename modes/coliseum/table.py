"""The Game Master's table: one encounter after another, with the same party and its wounds."""

from attrs import define

from trialmaster.cards.encounters import Encounter
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.client_sdk.protocol.views import MatchView, SceneView
from trialmaster.modes import rulings
from trialmaster.modes.coliseum.encounter import EncounterTrial, EncounterTrialState
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.encounters.interventions import Interventions
from trialmaster.modes.encounters.objective import Verdict
from trialmaster.modes.encounters.state import MONSTERS, PARTY
from trialmaster.modes.match import REPLAY, Answer, IllegalOption, Prompt

REST = Option("rest", "rest", "Let the party rest", text="All are healed, and the fallen rise.")
CLOSE = Option("close", "close", "Close the table", text="This ends it, and shows every secret.")


@define
class GameMasterTableState(EncounterTrialState):
    encounter: Encounter | None = None
    """After the first."""
    number: int = 1
    verdict: Verdict | None = None
    """Between two fights."""
    plays_all_monsters: bool = False


class GameMasterTable(EncounterTrial):
    State = GameMasterTableState
    state: GameMasterTableState

    @property
    def encounter(self) -> Encounter:
        return self.state.encounter or super().encounter

    @property
    def plays_all_monsters(self) -> bool:
        return self.state.plays_all_monsters

    def decided(self) -> bool:
        if self.state.verdict is None:
            self.judge()
        return self.state.verdict is not None

    def conclude(self, verdict: Verdict) -> None:
        battle = self.state.battle
        self.state.verdict, battle.turn, battle.waiting, battle.pending = verdict, None, [], {}
        self.emit({"type": "fight_ended", "text": verdict.text, "won": verdict.won})

    def break_tie(self, reason: EndReason) -> None:
        self.end("", reason, "Time is up, and the table closes.")

    def _advance(self) -> dict[PlayerId, Prompt]:
        prompts = super()._advance()
        if self.state.verdict is None:
            return prompts
        self.fight.clear_the_beaten()
        between = Prompt("The fight is over", [REST, CLOSE], "between fights", default=1)
        return {self.setup.game_master: between}

    def _answer(self, player: PlayerId, answer: Answer) -> None:
        if self.state.verdict is None:
            super()._answer(player, answer)
        elif answer.key == CLOSE.key:
            self._close()
        else:
            for fighter in self._travellers():
                self.battle.rules.rest(fighter)
                self.battle.emit_about("rested", fighter, f"{fighter.name} rests.")

    def _preview(self, player: PlayerId, answer: Answer) -> Preview | None:
        return None if self.state.verdict else super()._preview(player, answer)

    def _concede(self, player: PlayerId) -> None:
        if player == self.setup.game_master:
            self._close()
        else:
            super()._concede(player)

    def _close(self) -> None:
        """Its result is that of the last fight, if that was finished."""
        verdict, text = self.state.verdict, "The Game Master closes the table."
        if verdict is None:
            self.end("", "called_off", text)
        else:
            self.end(PARTY if verdict.won else MONSTERS, "objective", f"{verdict.text} {text}")

    # Rulings

    def _rule(self, ruling: rulings.Ruling) -> None:
        if isinstance(ruling, rulings.PlayMonster):
            self.hand_over(ruling.fighter, by_hand=ruling.by_hand)
            if ruling.fighter is None:
                self.state.plays_all_monsters = ruling.by_hand
            return
        if not self.battle.fighters:
            raise IllegalOption("The fight begins once everybody has chosen a Card.")
        match ruling:
            case rulings.Add():
                Interventions(self.fight).add(ruling)
            case rulings.CallCheck():
                Interventions(self.fight).call_check(ruling)
            case rulings.SetDoor():
                Interventions(self.fight).set_door(ruling)
            case rulings.EndFight(won):
                if self.state.verdict:
                    raise IllegalOption("The fight is already over.")
                text = f"The Game Master rules that the fight is {'won' if won else 'lost'}."
                self.conclude(Verdict(won, text))
            case rulings.NextFight(encounter):
                self._go_on(encounter)
            case _ if isinstance(ruling, rulings.FighterRuling):
                Interventions(self.fight).change(ruling)

    def _travellers(self) -> list[Fighter]:
        """The party and its Companions, without those who have left the table."""
        playing = self.playing()
        own = (fighter for fighter in self.battle.fighters.values() if fighter.player in playing)
        return [*own, *filter(None, map(self.companion, playing))]

    def _go_on(self, encounter: Encounter) -> None:
        state, before = self.state, self._travellers()
        if state.verdict is None:
            raise IllegalOption("End this fight first.")
        if missing := sorted(encounter.kinds - self.book.monsters.keys()):
            raise IllegalOption(f"This table's rules have no monster `{missing[0]}`.")
        if isinstance(encounter.map, str) and encounter.map not in self.library.house.maps:
            raise IllegalOption(f"The map `{encounter.map}` is newer than this table.")
        if all(_is_dead(fighter) for fighter in before if fighter.player):
            raise IllegalOption("The whole party is dead. Let them rest first.")
        state.encounter, state.verdict, state.number = encounter, None, state.number + 1
        self.next_battle()
        self.place_fighters()
        for old, new in zip(before, self._travellers(), strict=True):
            self._carry_wounds(old, new)

    def _carry_wounds(self, old: Fighter, new: Fighter) -> None:
        """What was spent stays spent. The incapacitated rise with 1 health, but not the dead."""
        rules = self.battle.rules
        new.pools, new.extents = old.pools, old.extents
        new.tally = {deed: count for deed, count in old.tally.items() if deed.startswith("used:")}
        if _is_dead(old):
            new.condition = "dead"
        elif old.condition != "up":
            new.condition = "down"
            rules.set_health(new, max(1, rules.health(new)[0]))

    # What is shown

    def view(self, audience: str) -> MatchView:
        view = super().view(audience)
        view["table"] = {"fight": self.state.number, "over": self.state.verdict is not None}
        return self.for_game_master(view, self.scene) if audience == REPLAY else view

    def field_view(self, audience: str) -> MatchView:
        view = super().field_view(audience)
        if verdict := self.state.verdict:
            text = f"{verdict.text} The Game Master decides what comes next."
            view["scene"] = SceneView(title=self.title, text=text)
        return view


def _is_dead(fighter: Fighter) -> bool:
    return fighter.condition == "dead" or (
        fighter.condition == "gone" and "left:dead" in fighter.tally
    )
