"""What a player can do with what they hold, while a question stays open."""

from collections.abc import Iterator
from typing import cast

from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.modes.match import Answer
from trialmaster.modes.sole_survivor import effects
from trialmaster.modes.sole_survivor.narrator import Narrator
from trialmaster.modes.sole_survivor.script import CARRIED

KINDS = ("hand_over", "reveal", "use", "mark", "boost")


def options(story: Narrator, player: PlayerId) -> Iterator[Option]:
    state, combat = story.state, story.combat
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
        may_mark = unlock.kind == "compass" and state.stage == "vote" and state.may_travel
        if may_mark and state.bearings.can_mark(story.compass(), state.scene):
            yield Option("mark", f"mark:{key}", f"Mark this place on {unlock.name}")


def do(story: Narrator, player: PlayerId, answer: Answer) -> None:
    state, (kind, _, key) = story.state, answer.key.partition(":")
    if kind == "boost":
        story.combat.rules.boost(story.combat.party[player])
        return
    name, unlock = story.name(player), story.season.unlocks[key]
    about, unseen = {"player": player, "unlock": key}, story.is_unseen(key, player)
    if kind == "reveal":
        effects.share(story, key)
        story.emit(
            "revealed", f"{name} reveals {unlock.name}. {unlock.text}".strip(), NO_PLAYER, **about
        )
    elif kind == "mark":
        state.bearings = state.bearings.marking(state.scene)
        story.emit("marked", f"{name} marks this place.", NO_PLAYER, **about)
    elif receiver := PlayerId(answer.target or ""):
        effects.part_with(story, key, player)
        state.holdings[receiver].append(key)
        effects.note(story, key, receiver)
        if unseen:
            state.hidden.setdefault(receiver, []).append(key)
        text = f"{name} hands {unlock.name} to {story.name(receiver)}."
        event = {"type": "handed_over", "text": text, "receiver": receiver, **about}
        story.match.emit(cast(GameEvent, event), (player, receiver) if unseen else None)
    else:
        effects.part_with(story, key, player)
        story.emit(
            "used", f"{name} uses up {unlock.name}.", player if unseen else NO_PLAYER, **about
        )
        effects.heal(story, player, unlock.heals)
