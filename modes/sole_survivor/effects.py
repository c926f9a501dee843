"""What a script can do to the party, and what a player can do with what they hold."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from trialmaster.modes.machine import Answer, Option
from trialmaster.modes.sole_survivor.script import CARRIED, SHARED, Effect, Effects, assign, listed

if TYPE_CHECKING:
    from trialmaster.modes.sole_survivor.tale import Tale

ASIDES = ("hand_over", "reveal", "use", "mark")
"""These leave the prompt open."""


def apply(tale: "Tale", effects: Effects, alone: str = "") -> None:
    state = tale.state
    actor = alone or state.actor
    for effect in listed(effects):
        if not tale.allows(effect.when, alone):
            continue
        others = [player for player in state.living if player != actor]
        touched = {"actor": [actor], "all": state.living, "others": others}[effect.to]
        assign(tale.season, effect, state.values)
        for key in listed(effect.take):
            _take(tale, key)
        for key in listed(effect.give):
            _give(tale, key, actor, touched)
        for player in touched:
            _touch(tale, player, effect)
        if effect.doom:
            state.clock = state.clock.moved(effect.doom)
            tale.tell("doom", f"The doom clock {'runs on' if effect.doom > 0 else 'turns back'}.")


def _take(tale: "Tale", key: str) -> None:
    for player in tale.state.living:
        if key in tale.state.holdings[player]:
            tale.state.holdings[player].remove(key)
            text = f"{tale.name(player)} no longer has {tale.season.unlocks[key].name}."
            tale.tell("taken", text, player=player, unlock=key)


def _give(tale: "Tale", key: str, actor: str, touched: list[str]) -> None:
    state, unlock = tale.state, tale.season.unlocks[key]
    if key in state.shared or (unlock.kind in CARRIED and tale.has(key)):
        return
    about = f"{unlock.name} ({unlock.kind}). {unlock.text}".strip()
    if unlock.kind in SHARED:
        _share(tale, key)
        tale.tell("unlocked", f"The party gains {about}", unlock=key)
        return
    if key in state.lost:
        state.lost.remove(key)
    for player in [actor] if unlock.kind in CARRIED else touched:
        if key not in state.holdings[player]:
            state.holdings[player].append(key)
            _note(tale, key, player)
            to = player if unlock.kind == "secret" else ""
            tale.tell(
                "unlocked", f"{tale.name(player)} gains {about}", to, player=player, unlock=key
            )


def _share(tale: "Tale", key: str) -> None:
    tale.state.shared.append(key)
    for player in tale.match.seats:
        _note(tale, key, player)


def _note(tale: "Tale", key: str, player: str) -> None:
    if key not in tale.state.found[player]:
        tale.state.found[player].append(key)


def _touch(tale: "Tale", player: str, effect: Effect) -> None:
    field = tale.field
    fighter, rules = field.party[player], field.rules
    if effect.rest:
        rules.recover(fighter, effect.rest, tended=effect.tended)
        field.battle.tell_of("rested", fighter, f"{fighter.name} rests.")
    _heal(tale, player, effect.heal)
    if (harm := min(effect.harm, field.life(player) - 1)) > 0:
        rules.harm(fighter, harm, tale.title(tale.state.scene))
        if fighter.condition != "up":
            rules.set_health(fighter, max(1, field.life(player)))
    if effect.panic:
        rules.frighten(fighter, effect.panic, tale.title(tale.state.scene))


def _heal(tale: "Tale", player: str, amount: int) -> None:
    fighter, rules = tale.field.party[player], tale.field.rules
    now, most = rules.health(fighter)
    if healed := min(amount, most - now):
        rules.set_health(fighter, now + healed)
        text = f"{fighter.name} regains {healed} Life."
        tale.field.battle.tell_of("heal", fighter, text, amount=healed)


def asides(tale: "Tale", player: str) -> Iterator[Option]:
    state = tale.state
    others = [other for other in state.living if other != player]
    for key in state.holdings[player]:
        unlock = tale.season.unlocks[key]
        now, most = tale.field.rules.health(tale.field.party[player])
        if unlock.heals and now < most:
            text = f"Regain up to {unlock.heals} Life."
            yield Option("use", f"use:{key}", f"Use up {unlock.name}", text=text)
        if unlock.kind in CARRIED and others:
            yield Option("hand_over", f"hand_over:{key}", f"Hand over {unlock.name}", others)
        if unlock.kind == "secret" and key not in state.shared and others:
            yield Option("reveal", f"reveal:{key}", f"Reveal {unlock.name}", text=unlock.text)
        may_mark = unlock.kind == "compass" and state.stage == "vote"
        if may_mark and state.bearings.can_mark(tale.compass(), state.scene):
            yield Option("mark", f"mark:{key}", f"Mark this place on {unlock.name}")


def do_aside(tale: "Tale", player: str, answer: Answer) -> None:
    state, (kind, _, key) = tale.state, answer.key.partition(":")
    name, unlock = tale.name(player), tale.season.unlocks[key]
    about = {"player": player, "unlock": key}
    if kind == "reveal":
        _share(tale, key)
        tale.tell("revealed", f"{name} reveals {unlock.name}. {unlock.text}".strip(), "", **about)
    elif kind == "mark":
        state.bearings = state.bearings.marking(state.scene)
        tale.tell("marked", f"{name} marks this place.", "", **about)
    elif answer.target:
        state.holdings[player].remove(key)
        state.holdings[answer.target].append(key)
        _note(tale, key, answer.target)
        text = f"{name} hands {unlock.name} to {tale.name(answer.target)}."
        tale.tell("handed_over", text, "", receiver=answer.target, **about)
    else:
        state.holdings[player].remove(key)
        tale.tell("used", f"{name} uses up {unlock.name}.", "", **about)
        _heal(tale, player, unlock.heals)
