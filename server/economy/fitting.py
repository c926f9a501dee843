"""What an offer's gear would do for one character."""

from collections import Counter
from collections.abc import Sequence

from trialmaster.cards.builder import Loadout
from trialmaster.cards.card import Card
from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.economy import FigureChange, Fit
from trialmaster.modes.figures import figures_of
from trialmaster.server.careers.armoury import Armoury


class Fitting:
    def __init__(self, library: Library, armoury: Armoury, card: Card) -> None:
        self._library, self._ruleset, self._builder = library, armoury.ruleset, armoury.builder
        self._armoury, self._card = armoury, card
        self._slots, self._worn = self._builder.slots(card), self._builder.loadout(card)
        self._figures = figures_of(library, armoury.ruleset, card)

    def fit(self, gear: Sequence[str]) -> Fit:
        loadout, filled = self._put_on(gear)
        obstacles = self._obstacles(loadout)
        # A two-handed weapon, say, fits once the other hand is empty.
        for slot in [s for s in loadout if s not in filled and not self._slots[s].least]:
            lighter = {**loadout, slot: []}
            if self._slots[slot].most == 1 and len(fewer := self._obstacles(lighter)) < len(
                obstacles
            ):
                loadout, obstacles = lighter, fewer
        after = figures_of(self._library, self._ruleset, self._builder.equip(self._card, loadout))
        return Fit(
            obstacles=obstacles,
            loadout={slot: held for slot, held in loadout.items() if held != self._worn[slot]},
            replaces=[
                self._slots[slot].choices[key].name
                for slot, held in self._worn.items()
                for key in Counter(held) - Counter(loadout[slot])
            ],
            changes=[
                FigureChange(old.label, old.value, new.value, old.unit)
                for old, new in zip(self._figures, after, strict=True)
                if old.value != new.value
            ],
        )

    def _put_on(self, gear: Sequence[str]) -> tuple[Loadout, Counter[str]]:
        """Each piece goes in the first slot that takes it, and pushes out what went in first."""
        loadout, filled = dict(self._worn), Counter[str]()
        for key in gear:
            for name, slot in self._slots.items():
                if (
                    key in slot.choices
                    and slot.choices[key].kind != "ability"
                    and filled[name] < slot.most
                ):
                    loadout[name] = [*loadout[name], key][-slot.most :]
                    filled[name] += 1
                    break
        return loadout, filled

    def _obstacles(self, loadout: Loadout) -> list[str]:
        flaws = self._armoury.flaws(self._builder.equip(self._card, loadout), self._card)
        return [flaw.message for flaw in flaws]
