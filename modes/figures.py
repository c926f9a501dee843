"""The few numbers by which a build or a piece of gear is judged, as a real fight gives them."""

from functools import lru_cache

from trialmaster.cards.book import Book
from trialmaster.cards.card import Card
from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import NO_PLAYER
from trialmaster.client_sdk.protocol.careers import Figure
from trialmaster.client_sdk.protocol.encounters import MonsterEntry
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import BattleState, Fighter, Turn
from trialmaster.modes.combat.grid import Grid
from trialmaster.modes.combat.rules import Referee
from trialmaster.modes.combat.sandbox import Sandbox
from trialmaster.modes.rulesets import RULESETS

_OPEN_GROUND = Grid(("...", "..."))
_APART = 2
"""So that a shot is not crowded."""


def figures_of(library: Library, ruleset: str, card: Card) -> list[Figure]:
    """Its attack is measured against the house Card with the middle defence."""
    foe = _usual_foe(library, ruleset)
    battle = _battle(ruleset, library.books[ruleset])
    fighter, rules = _enlist(battle, card, 0), battle.rules
    battle.state.turn = Turn(fighter.id)
    percent, damage = rules.usual_attack(fighter, _enlist(battle, foe, _APART))
    figures = [
        Figure(rules.health_label, rules.health(fighter)[1]),
        Figure("Chance to hit", percent, "%", f"Against {foe.name}, whose defence is middling."),
        Figure("Damage", round(damage, 1), text=f"The mean of an attack that lands on {foe.name}."),
        *rules.figures(fighter),
    ]
    battle.close()
    return figures


def monster_entries(ruleset: str, book: Book) -> list[MonsterEntry]:
    battle, entries = _battle(ruleset, book), []
    for key, each in book.monsters.items():
        health = each.health or battle.rules.health(_enlist(battle, each.sheet, 0))[1]
        entries.append(
            MonsterEntry(id=key, name=each.sheet.name, text=each.sheet.text, health=health)
        )
    battle.close()
    return entries


@lru_cache(maxsize=32)
def _usual_foe(library: Library, ruleset: str) -> Card:
    battle = _battle(ruleset, library.books[ruleset])
    cards = sorted(
        battle.book.cards.values(),
        key=lambda card: battle.rules.figures(_enlist(battle, card, 0))[0].value,
    )
    return cards[len(cards) // 2]


def _battle(ruleset: str, book: Book) -> Battle:
    rules = RULESETS[ruleset].rules
    return Battle(BattleState(), _OPEN_GROUND, rules, book, Sandbox(), Referee())


def _enlist(battle: Battle, card: Card, square: int) -> Fighter:
    return battle.enlist("", card, card.name, NO_PLAYER, f"team {square}", square)
