"""Turns the prover's way into steps that the real engine plays.

The prover names no player and rolls no die. So each of its moves is tried with one player and one
fall of the dice after another, until the run agrees with the prover's next state.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import cast

from attrs import evolve

from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.episodes.followed import Hand, name_of
from trialmaster.episodes.prover import Waypoint
from trialmaster.episodes.scene_moves import Action
from trialmaster.episodes.stepping import MINOR_STAGES, Stepper, number_of
from trialmaster.episodes.steps import Playthrough, Step
from trialmaster.modes.match import Answer, IllegalOption
from trialmaster.modes.sole_survivor import asides
from trialmaster.modes.sole_survivor.script import PERSONAL, CheckResult, Season, start_of

TRIES = 150


def steps_along(
    season: Season, library: Library, party: int, way: Sequence[Waypoint]
) -> tuple[list[Step], bool]:
    """Also whether they lead all the way. They may not, if it takes wounds or rare dice."""
    steps, reached = list[Step](), 0
    while reached < len(way) - 1:
        move = way[reached].move
        for luck in range(TRIES):
            stepper, tried = Stepper(season, library, Playthrough(party=party)), []
            for step in steps:
                stepper.take(step)
            with suppress(IllegalOption):
                for step in _steps(stepper, move.action if move else Action(), luck):
                    stepper.take(step)
                    tried.append(step)
                if (further := _place_on(stepper, way, reached + 1)) is not None:
                    steps, reached = [*steps, *tried], further
                    break
        else:
            return steps, False
    return steps, True


def _steps(stepper: Stepper, action: Action, luck: int) -> Iterator[Step]:
    """Each is made once the one before it has been taken."""
    run, state, rng = stepper.run, stepper.state, Random(luck)
    living, asking = rng.sample(state.living, len(state.living)), state.step
    first = number_of(living[0])
    if action.kind in ("death", "doom"):
        yield from _hand_over(stepper, action.keys, living[0], living[-1])
        yield Step(dies=first, doom=action.kind == "doom", luck=luck)
    elif action.kind == "check":
        yield Step(by=first, check=cast(CheckResult, action.keys[0]), luck=luck)
    elif action.kind == "fight":
        yield Step(fight="won" if action.keys == ("won",) else "lost", luck=luck)
    else:
        asked = [p for p in (*living, *state.dead) if p in run.prompts]
        if action.kind == "option":
            asked = [p for p in asked if _key(stepper, p, action.keys[0])]
        wanted = dict(zip(asked if action.kind == "option" else living, action.keys, strict=False))
        if action.kind == "option" and not wanted:
            raise IllegalOption("It is offered to nobody.")
        for player in (*filter(wanted.get, wanted), *run.prompts):
            if state.step == asking and player in run.prompts:
                key = _key(stepper, player, wanted.get(player, "")) or _idle(
                    stepper, player, action, rng
                )
                yield evolve(stepper.step_for(player, Answer(key)), luck=luck)
                if key.partition(":")[0] in asides.KINDS:
                    return


def _key(stepper: Stepper, player: PlayerId, wanted: str) -> str | None:
    keys = (option.key for option in stepper.run.prompts[player].options)
    return next(
        (k for k in keys if k == wanted or (wanted == "mark:" and k.startswith(wanted))), None
    )


def _idle(stepper: Stepper, player: PlayerId, action: Action, rng: Random) -> str:
    prompt, state = stepper.run.prompts[player], stepper.state
    if state.stage != "draft":
        return prompt.options[prompt.default].key
    spoken_for = {*action.keys, *(answer.key for answer in state.answers.values())}
    free = [option for option in prompt.options if option.key not in spoken_for]
    return rng.choice(free or prompt.options).key


def _hand_over(
    stepper: Stepper, buried: Sequence[str], victim: PlayerId, heir: PlayerId
) -> Iterator[Step]:
    """So that the victim carries just what is to be buried."""
    unlocks, holdings = stepper.season.unlocks, stepper.state.holdings
    for player in list(stepper.state.living):
        for key in [key for key in holdings[player] if unlocks[key].kind not in PERSONAL]:
            if (key in buried) != (player == victim) and heir != victim:
                yield Step(take=key, by=number_of(player))
                yield Step(give=key, by=number_of(victim if key in buried else heir))


def _place_on(stepper: Stepper, way: Sequence[Waypoint], first: int) -> int | None:
    """The waypoint at which the run now waits, or the last if the run has gone past that."""
    state = stepper.state
    stage = state.stage if state.stage in MINOR_STAGES else "exit"
    for number, point in enumerate(way[first:], first):
        here = point.state.at == state.scene or stage == "draft"
        if (point.episode, point.state.stage) == (stepper.story.key, stage) and here:
            return number if _agrees(stepper, point) else None
        if point.move and point.move.action.kind in ("check", "fight"):
            return None
    last = way[-1]
    return len(way) - 1 if stepper.story.visits(f"{last.episode}.{last.state.at}") else None


def _agrees(stepper: Stepper, point: Waypoint) -> bool:
    season, state, story, wanted = stepper.season, stepper.state, stepper.story, point.state

    def hand_of(player: PlayerId) -> set[str]:
        own = state.own_values.get(player, {}).items()
        held = {f"{n}={v}" for n, v in own if v != start_of(season.player_variables[n])}
        held |= {f"has {k}" for k in state.holdings[player] if season.unlocks[k].kind in PERSONAL}
        return held | {f"is {state.cards[player]}"} if player in state.drafted else held

    def known(hand: set[str] | Hand) -> list[str]:
        return sorted(held for held in hand if name_of(held) in point.known)

    party = {
        f"has {k}" for k, u in season.unlocks.items() if u.kind not in PERSONAL and story.has(k)
    }
    party |= {f"has {key}" for key in state.shared} | {f"lost {key}" for key in state.lost}
    hands = [known(hand_of(player)) for player in state.living]
    return (
        all(state.values.get(name, value) == value for name, value in wanted.values)
        and known(party) == known({f for f in wanted.facts if f.startswith(("has ", "lost "))})
        and sorted(hands) == sorted(map(known, wanted.hands))
        and (wanted.stage == "draft" or known(hand_of(state.actor)) == known(wanted.hands[0]))
    )
