"""What an offer's gear would do for one character."""

from collections import Counter
from collections.abc import Sequence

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
        dressed = self._builder.put_on(self._card, gear)
        loadout = self._builder.loadout(dressed)
        obstacles = [flaw.message for flaw in self._armoury.flaws(dressed, self._card)]
        after = figures_of(self._library, self._ruleset, dressed)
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
