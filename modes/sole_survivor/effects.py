"""What a script can do to the party, and what a player can do with what they hold."""

from collections.abc import Iterator

from trialmaster.cards.reader import listed
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.modes.match import Answer
from trialmaster.modes.sole_survivor.facts import StoryFacts
from trialmaster.modes.sole_survivor.party_combat import PartyCombat
from trialmaster.modes.sole_survivor.script import CARRIED, SHARED, Effect, Effects, assign

ASIDES = ("hand_over", "reveal", "use", "mark", "boost")
"""These leave the prompt open."""


def apply(
    story: StoryFacts, combat: PartyCombat, effects: Effects, alone: PlayerId = NO_PLAYER
) -> None:
    state = story.state
    actor = alone or state.actor
    for effect in listed(effects):
        if not story.allows(effect.when, alone):
            continue
        others = [player for player in state.living if player != actor]
        touched = {"actor": [actor], "all": state.living, "others": others}[effect.to]
        assign(story.season, effect, state.values)
        for key in listed(effect.take):
            _take(story, key)
        for key in listed(effect.give):
            _give(story, key, actor, touched)
        for player in touched:
            _touch(story, combat, player, effect)
        if effect.doom:
            state.clock = state.clock.moved(effect.doom)
            story.emit("doom", f"The doom clock {'runs on' if effect.doom > 0 else 'turns back'}.")


def _take(story: StoryFacts, key: str) -> None:
    for player in story.state.living:
        if key in story.state.holdings[player]:
            story.state.holdings[player].remove(key)
            text = f"{story.name(player)} no longer has {story.season.unlocks[key].name}."
            story.emit("taken", text, player=player, unlock=key)


def _give(story: StoryFacts, key: str, actor: PlayerId, touched: list[PlayerId]) -> None:
    state, unlock = story.state, story.season.unlocks[key]
    if key in state.shared or (unlock.kind in CARRIED and story.has(key)):
        return
    about = f"{unlock.name} ({unlock.kind}). {unlock.text}".strip()
    if unlock.kind in SHARED:
        _share(story, key)
        story.emit("unlocked", f"The party gains {about}", unlock=key)
        return
    if key in state.lost:
        state.lost.remove(key)
    for player in [actor] if unlock.kind in CARRIED else touched:
        if key not in state.holdings[player]:
            state.holdings[player].append(key)
            _note(story, key, player)
            to = player if unlock.kind == "secret" else NO_PLAYER
            story.emit(
                "unlocked", f"{story.name(player)} gains {about}", to, player=player, unlock=key
            )


def _share(story: StoryFacts, key: str) -> None:
    story.state.shared.append(key)
    for player in story.match.seats:
        _note(story, key, player)


def _note(story: StoryFacts, key: str, player: PlayerId) -> None:
    if key not in story.state.found[player]:
        story.state.found[player].append(key)


def _touch(story: StoryFacts, combat: PartyCombat, player: PlayerId, effect: Effect) -> None:
    fighter, rules = combat.party[player], combat.rules
    if effect.rest:
        rules.recover(fighter, effect.rest, tended=effect.tended)
        combat.battle.emit_about("rested", fighter, f"{fighter.name} rests.")
    _heal(combat, player, effect.heal)
    if (harm := min(effect.harm, combat.life(player) - 1)) > 0:
        rules.harm(fighter, harm, "")
        if fighter.condition != "up":
            rules.set_health(fighter, max(1, combat.life(player)))
    if effect.panic:
        rules.frighten(fighter, effect.panic, "their fear", story.title(story.state.scene))


def _heal(combat: PartyCombat, player: PlayerId, amount: int) -> None:
    fighter, rules = combat.party[player], combat.rules
    now, most = rules.health(fighter)
    if healed := min(amount, most - now):
        rules.set_health(fighter, now + healed)
        text = f"{fighter.name} regains {healed} {rules.health_label}."
        combat.battle.emit_about("heal", fighter, text, amount=healed)


def asides(story: StoryFacts, combat: PartyCombat, player: PlayerId) -> Iterator[Option]:
    state = story.state
    others = [other for other in state.living if other != player]
    rolling = state.stage in ("check", "ordeal")
    if rolling and (boost := combat.rules.boost_option(combat.party[player])):
        yield Option(
            "boost", f"boost:{boost.key}", boost.label, [], boost.cost, boost.spends, boost.text
        )
    for key in state.holdings[player]:
        unlock = story.season.unlocks[key]
        now, most = combat.rules.health(combat.party[player])
        if unlock.heals and now < most:
            text = f"Regain up to {unlock.heals} {combat.rules.health_label}."
            yield Option("use", f"use:{key}", f"Use up {unlock.name}", text=text)
        if unlock.kind in CARRIED and others:
            yield Option("hand_over", f"hand_over:{key}", f"Hand over {unlock.name}", others)
        if unlock.kind == "secret" and key not in state.shared and others:
            yield Option("reveal", f"reveal:{key}", f"Reveal {unlock.name}", text=unlock.text)
        may_mark = unlock.kind == "compass" and state.stage == "vote"
        if may_mark and state.bearings.can_mark(story.compass(), state.scene):
            yield Option("mark", f"mark:{key}", f"Mark this place on {unlock.name}")


def do_aside(story: StoryFacts, combat: PartyCombat, player: PlayerId, answer: Answer) -> None:
    state, (kind, _, key) = story.state, answer.key.partition(":")
    if kind == "boost":
        combat.rules.boost(combat.party[player])
        return
    name, unlock = story.name(player), story.season.unlocks[key]
    about = {"player": player, "unlock": key}
    if kind == "reveal":
        _share(story, key)
        story.emit(
            "revealed", f"{name} reveals {unlock.name}. {unlock.text}".strip(), NO_PLAYER, **about
        )
    elif kind == "mark":
        state.bearings = state.bearings.marking(state.scene)
        story.emit("marked", f"{name} marks this place.", NO_PLAYER, **about)
    elif receiver := PlayerId(answer.target or ""):
        state.holdings[player].remove(key)
        state.holdings[receiver].append(key)
        _note(story, key, receiver)
        text = f"{name} hands {unlock.name} to {story.name(receiver)}."
        story.emit("handed_over", text, NO_PLAYER, receiver=receiver, **about)
    else:
        state.holdings[player].remove(key)
        story.emit("used", f"{name} uses up {unlock.name}.", NO_PLAYER, **about)
        _heal(combat, player, unlock.heals)
