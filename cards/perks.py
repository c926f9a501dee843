"""Perks: what gear, a boon or a twist adds to a fighter. Each means the same in every ruleset."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Annotated, Literal

from attrs import Factory, frozen
from msgspec import Meta

from trialmaster.cards.problems import Flaw, unknown
from trialmaster.cards.reader import Id, Name

Perk = Literal[
    "charge", "poise", "longshot", "ambush", "finisher", "fury",
    "cleave", "leech", "knockback", "feast", "momentum", "first-strike",
    "brace", "footwork", "deflect", "dogged", "thorns", "regrowth", "last-stand",
]  # fmt: skip
Perks = dict[Perk, Annotated[int, Meta(ge=1, le=300)]]

FAR = 3
"""The squares that make a charge, a long shot or a blow to deflect."""
NEAR = 2

TEXTS: dict[Perk, str] = {
    "charge": f"Blows deal {{}}% more, {FAR} or more squares from where the turn began.",
    "poise": "Blows deal {}% more, from the square on which the turn began.",
    "longshot": f"Blows deal {{}}% more to a target {FAR} or more squares away.",
    "ambush": "The first blow to land on each enemy deals {}% more.",
    "finisher": "Blows deal {}% more, if they leave the target at half health or less.",
    "fury": "Blows deal {}% more, while at half health or less.",
    "cleave": "Enemies beside the target take {}% of each blow.",
    "leech": "Regains {}% of each blow that it deals.",
    "knockback": "Each blow pushes its target back, by {}.",
    "feast": "Regains {}% of full health for each enemy that it fells with a blow.",
    "momentum": "Felling an enemy with a blow gives another turn. Times a fight: {}.",
    "first-strike": "Acts before all who lack this, whatever the initiative.",
    "brace": "Regains {}% of each blow that it survives, if it stood still in its last turn.",
    "footwork": "Regains {}% of each blow that it survives, if it moved in its last turn.",
    "deflect": f"Regains {{}}% of each blow that it survives from {FAR} or more squares away.",
    "dogged": "Regains {}% of each blow that it survives at half health or less.",
    "thorns": f"An attacker within {NEAR} squares takes {{}}% of its own blow.",
    "regrowth": "Regains {}% of full health as each of its turns begins.",
    "last-stand": "Once a fight it gets up at once, with {}% of full health.",
}


@frozen(kw_only=True)
class PerkSet:
    """Gear that gives more when all of it is carried."""

    name: Name
    pieces: Annotated[tuple[Id, ...], Meta(min_length=2)]
    perks: Perks = Factory(dict)

    @property
    def text(self) -> str:
        return f"{self.name} set, when whole: {describe(self.perks)}"


def name_of(perk: str) -> str:
    return perk.replace("-", " ").capitalize()


def describe(perks: Perks) -> str:
    return " ".join(f"{name_of(perk)}: {TEXTS[perk].format(n)}" for perk, n in perks.items())


def added(each: Iterable[Perks]) -> Perks:
    total = Counter[Perk]()
    for perks in each:
        total.update(perks)
    return dict(total)


def of_whole_sets(sets: Mapping[str, PerkSet], carried: Iterable[str | None]) -> list[Perks]:
    worn = set(carried)
    return [each.perks for each in sets.values() if worn >= set(each.pieces)]


def set_flaws(sets: Mapping[str, PerkSet], gear: Collection[str]) -> Iterator[Flaw]:
    for key, each in sets.items():
        for index, piece in enumerate(each.pieces):
            if piece not in gear:
                yield unknown(("sets", key, "pieces", index), "gear", piece, gear)


def gear_text(key: str, perks: Perks, sets: Mapping[str, PerkSet]) -> str:
    """What one piece gives, alone and in its sets."""
    return " ".join([describe(perks), *(s.text for s in sets.values() if key in s.pieces)]).strip()


def shown(perks: Perks) -> dict[str, int | str]:
    """As lines of a sheet."""
    return {
        name_of(perk): f"{n}%" if "%" in TEXTS[perk] else n if "{}" in TEXTS[perk] else "yes"
        for perk, n in perks.items()
    }


GLOSSARY = {
    name_of(perk): text.format("so many").replace("many%", "many percent")
    for perk, text in TEXTS.items()
}
