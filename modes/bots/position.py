"""A battle as one fighter knows it. It is all that the champion is given."""

from copy import deepcopy

from attrs import evolve, frozen

from trialmaster.cards.book import Book
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, FighterId
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import OFF_BOARD, BattleState, Fighter
from trialmaster.modes.combat.rules import Goal, Rules
from trialmaster.modes.match import Answer


@frozen
class Position:
    """It holds no dice, nobody who is hidden, and nothing of the mode but the goal."""

    rules: type[Rules]
    rows: tuple[str, ...]
    state: BattleState
    fighter: FighterId
    goal: Goal
    usual: Answer
    """What the regular bot would do."""
    seed: int
    spared: tuple[FighterId, ...]


@frozen
class Puzzle:
    """The book stands apart, since every position of a match has the same one."""

    book: Book
    position: Position


def puzzle_of(battle: Battle, usual: Answer, seed: int) -> Puzzle | None:
    """None where there is nothing to think about, as when the objective can be taken."""
    fighter, prompt = battle.question()
    if battle.is_objective_option(usual) or not battle.foes(fighter):
        return None
    goal = Goal() if prompt.brief else battle.referee.advise(fighter, prompt)
    if isinstance(goal, Answer):
        return None
    hidden, state = battle.referee.hidden_from(fighter), battle.state
    seen = {
        key: _as_seen(battle, other, fighter)
        for key, other in battle.fighters.items()
        if other.square != OFF_BOARD and key not in hidden
    }
    actor = battle.fighters[battle.turn.fighter]
    if actor.id not in seen or seen[actor.id].sheet != actor.sheet:
        return None  # It is answering an attack that it knows too little about.
    for other in seen.values():
        for name, status in other.statuses.items():
            if status.source not in seen:
                other.statuses[name] = status._replace(source=other.id)
    known = BattleState(
        fighters=seen,
        ranking=[key for key in state.ranking if key in seen],
        waiting=[key for key in state.waiting if key in seen],
        round=state.round,
        turn=deepcopy(state.turn),
        pending=deepcopy(state.pending),
    )
    goal = evolve(goal, prefer=tuple(key for key in goal.prefer if key in seen))
    spared = tuple(each.id for each in battle.referee.spared() if each.id in seen)
    rules, rows = type(battle.rules), battle.grid.rows
    return Puzzle(battle.book, Position(rules, rows, known, fighter.id, goal, usual, seed, spared))


def _as_seen(battle: Battle, other: Fighter, viewer: Fighter) -> Fighter:
    """House Cards and monsters are public, but not all of a rival's own character."""
    sheet = other.sheet
    if sheet and other.player and other.team != viewer.team:
        sheet = {key: value for key, value in sheet.items() if key not in battle.rules.concealed}
    return evolve(other.copy(), player=NO_PLAYER, sheet=sheet)
