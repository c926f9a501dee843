"""The catalog."""

from functools import lru_cache
from random import Random
from typing import cast

import msgspec
from attrs import frozen

from trialmaster.cards import perks
from trialmaster.cards.book import for_trials
from trialmaster.cards.builder import Builder
from trialmaster.cards.card import Card
from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, Plain
from trialmaster.client_sdk.protocol.catalog import (
    CardEntry,
    CardWare,
    Catalog,
    ModeEntry,
    RoomChoice,
    RulesetEntry,
)
from trialmaster.modes.arena import ARENA
from trialmaster.modes.combat.fighter import OFF_BOARD
from trialmaster.modes.match import Choice, Mode
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import RULESETS
from trialmaster.modes.simulate import new_match
from trialmaster.modes.trial import Trial
from trialmaster.server.api.routes import route
from trialmaster.server.economy.vendors import masters
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.seasons.catalog import season_entries
from trialmaster.server.transport.session import Session


@frozen
class CatalogApi:
    manager: RoomManager

    @route("catalog")
    async def catalog(self, session: Session, request: Plain) -> Catalog:
        """The modes, the rulesets with their Cards, the seasons and the Trial Masters."""
        return catalog_of(self.manager.library)


@lru_cache(maxsize=1)
def catalog_of(library: Library) -> Catalog:
    return {
        "modes": [_mode(mode, library) for mode in MODES.values()],
        "rulesets": [
            RulesetEntry(
                id=key,
                name=each.name,
                text=each.text,
                glossary=perks.GLOSSARY | each.glossary,
                cards=_cards(library, key),
            )
            for key, each in RULESETS.items()
        ],
        "seasons": season_entries(library),
        "masters": masters(library),
    }


def _mode(mode: Mode, library: Library) -> ModeEntry:
    return ModeEntry(
        id=mode.id,
        name=mode.name,
        section=mode.section,
        text=mode.text,
        seats=list(mode.seats),
        usual_seats=mode.usual_seats,
        teams=list(mode.teams),
        currency=mode.currency,
        choices={name: _choice(choice) for name, choice in mode.choices(library).items()},
        game_master=mode.hosted is not None,
    )


def _choice(choice: Choice) -> RoomChoice:
    shown = RoomChoice(values=choice.labels, default=choice.default)
    if choice.texts:
        shown["texts"] = choice.texts
    if choice.rulesets:
        shown["rulesets"] = choice.rulesets
    return shown


def _cards(library: Library, ruleset: str) -> list[CardEntry]:
    """Each Card is enlisted in a spare battle, so that its figures are those of a real fighter."""
    battle = cast(Trial, new_match(library, ARENA, ruleset, 2, Random(0))).battle
    builder, entries = library.builders[ruleset], []
    for key, card in battle.book.cards.items():
        fighter = battle.enlist(key, card, card.name, NO_PLAYER, "", OFF_BOARD)
        wares = _wares(builder, for_trials(battle.book, card))
        entry: CardEntry = {
            "id": key,
            "name": card.name,
            "text": card.text,
            "race": card.race,
            "class": card.class_,
            "level": card.level,
            "pools": fighter.extents,
            "stats": battle.rules.stats(fighter),
            "sheet": builder.summary(card),
            "gear": [ware for ware in wares if ware["kind"] != "ability"],
            "abilities": [ware for ware in wares if ware["kind"] == "ability"],
        }
        entries.append(entry)
    return entries


def _wares(builder: Builder[Card], card: Card) -> list[CardWare]:
    slots, wares = builder.slots(card), []
    for slot, held in builder.loadout(card).items():
        for key in held:
            ware = slots[slot].choices[key]
            data = {name: value for name, value in msgspec.to_builtins(ware.entry).items() if value}
            wares.append(
                CardWare(
                    id=key, slot=slot, name=ware.name, kind=ware.kind, text=ware.text, data=data
                )
            )
    return wares
