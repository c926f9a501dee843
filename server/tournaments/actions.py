"""What one player may do in a tournament now. Clients draw these as buttons."""

from collections.abc import Iterable, Iterator
from typing import Literal

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.tournament_views import (
    Action,
    ActionInput,
    Controls,
    OwnActions,
)
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments import entries
from trialmaster.server.tournaments.formats.pairing import Pairing
from trialmaster.server.tournaments.tournament import Entrant, Tournament
from trialmaster.server.tournaments.views import LiveRooms


def own_actions(tournament: Tournament, player: Player, now: int) -> OwnActions:
    entrant = tournament.entrant_of(player.id)
    found = _as_entrant(tournament, entrant, player, now) if entrant else _as_visitor(tournament)
    return {"actions": list(found), "organizer": tournament.is_run_by(player)}


def controls(tournament: Tournament, rooms: LiveRooms, now: int) -> Controls:
    """An organizer's actions."""
    pairings = tournament.drawn.pairings if tournament.status in ("running", "ended") else []
    entrants = enumerate(sorted(tournament.entrants.values(), key=entries.hand_seed), 1)
    begun = {game for game, (_, status) in rooms.items() if status != "waiting"}
    return {
        "event": list(_on_tournament(tournament, now)),
        "entrants": {each.id: list(_on_entrant(tournament, each, n)) for n, each in entrants},
        "matches": {
            p.id: list(_on_pairing(tournament, p, begun)) for p in pairings if len(p.known) == 2
        },
    }


def _as_visitor(tournament: Tournament) -> Iterator[Action]:
    if not entries.takes_entrants(tournament):
        return
    hint = "Name a new team, and you are its captain. Empty: we find you a team."
    team = [_text("team", "Team", hint, required=False)] if tournament.team_size > 1 else []
    yield _action(tournament, "Sign up", "register", *team, tone="primary")
    if team and tournament.status == "open":
        code = _text("code", "Team code", "Your captain has it.")
        yield _action(tournament, "Join a team", "register", code)


def _as_entrant(tournament: Tournament, own: Entrant, player: Player, now: int) -> Iterator[Action]:
    if entries.is_checking_in(tournament, now) and not own.checked_in:
        yield _action(tournament, "Check in", "check_in", tone="primary")
    if _has_matches_left(tournament, own):
        yield from _as_member(tournament, own, player)
    elif tournament.status == "running" and not (
        tournament.drawn.bracket or own.id in tournament.drawn.disqualified
    ):
        yield _action(tournament, "Return", "register", tone="primary")


def _as_member(tournament: Tournament, own: Entrant, player: Player) -> Iterator[Action]:
    others = _named(tournament, (each for each in own.members if each != player.id))
    if not others:
        yield _action(tournament, "Withdraw", "withdraw", warning="You play no more matches.")
        return
    final = " This cannot be undone." if tournament.contest else ""
    if own.captain == player.id:
        if bench := own.members[tournament.team_size :]:
            leaving = _choice(
                "leaving", "Leaving", _named(tournament, own.members[: tournament.team_size])
            )
            entering = _choice("entering", "Entering", _named(tournament, bench))
            yield _action(tournament, "Substitute", "substitute", leaving, entering)
        warning = f"They will be out of {own.name}.{final}"
        yield _action(
            tournament,
            "Remove a player",
            "withdraw",
            _choice("entrant", "Player", others),
            warning=warning,
        )
        warning = f"{own.name} will play no more matches."
        yield _action(tournament, "Withdraw the team", "withdraw", warning=warning, entrant=own.id)
    yield _action(
        tournament, "Leave the team", "withdraw", warning=f"{own.name} plays on without you.{final}"
    )


def _on_tournament(tournament: Tournament, now: int) -> Iterator[Action]:
    if tournament.status == "open":
        yield _action(tournament, "Start now", "start", tone="primary")
        hint = "The heading `name`, and any of team, role, seed and account."
        file = ActionInput(field="csv", label="CSV file", kind="file", required=True, hint=hint)
        yield _action(tournament, "Import a roster", "import", file)
        if tournament.settings.rehearsal:
            yield _action(tournament, "Add bots", "add_bots", _number("count", "How many", 8))
    if tournament.status == "running":
        if tournament.paused:
            yield _action(tournament, "Resume the event", "resume", tone="primary")
        else:
            yield _action(tournament, "Pause the event", "pause")
            if any((p.due or 0) > now and not p.how for p in tournament.drawn.pairings):
                yield _action(tournament, "End the break", "advance")
        yield _action(tournament, "Add time", "add_time", _number("seconds", "Seconds", 60))
    yield _action(tournament, "Announce", "announce", _text("text", "Announcement"))
    if tournament.status in ("open", "running"):
        warning = "Its matches stop, and its prizes go back to the budget."
        yield _action(tournament, "Call off", "cancel", tone="danger", warning=warning)


def _on_entrant(tournament: Tournament, entrant: Entrant, seed: int) -> Iterator[Action]:
    key, name = entrant.id, entrant.name
    if tournament.status == "open":
        if tournament.settings.check_in_minutes and not entrant.checked_in:
            yield _action(tournament, "Check in", "check_in", entrant=key)
        place = _number("seed", f"Seed of {name}", seed)
        yield _action(tournament, "Seed", "seed", place, entrant=key)
    if _has_matches_left(tournament, entrant):
        if tournament.team_size > 1 and entrant.members:
            yield _substitution(tournament, entrant)
        warning = f"{name} will play no more matches."
        yield _action(tournament, "Withdraw", "withdraw", warning=warning, entrant=key)
    if tournament.status in ("running", "ended") and key not in tournament.drawn.disqualified:
        why = _text("reason", f"Why {name} is disqualified", "This cannot be undone.")
        yield _action(tournament, "Disqualify", "disqualify", why, tone="danger", entrant=key)


def _on_pairing(tournament: Tournament, pairing: Pairing, begun: set[int]) -> Iterator[Action]:
    key = pairing.id
    if not pairing.how and pairing.due is None:
        return
    if not pairing.how:
        act = "resume" if pairing.paused else "pause"
        yield _action(tournament, act.title(), act, match=key)
        more = _number("seconds", "Seconds", 60)
        yield _action(tournament, "Add time", "add_time", more, match=key)
    sides = {each: f"{tournament.entrants[each].name} wins" for each in pairing.known}
    winner = _choice("winner", tournament.versus(pairing), sides)
    yield _action(tournament, "Overrule", "correct", winner, match=key)
    if pairing.how or any(game.room or game.number in begun for game in pairing.games):
        yield _action(tournament, "Play again", "replay", match=key)


def _has_matches_left(tournament: Tournament, entrant: Entrant) -> bool:
    if tournament.status != "running":
        return tournament.status == "open"
    contest = tournament.drawn
    if entrant.id in contest.withdrawn or entrant.id in contest.disqualified:
        return False
    return not contest.bracket or any(
        entrant.id in p.entrants and not p.how for p in contest.bracket
    )


def _substitution(tournament: Tournament, team: Entrant) -> Action:
    leaving = _choice("leaving", "Leaving", _named(tournament, team.members))
    hint = "A substitute's name, or any account's."
    return _action(
        tournament, "Substitute", "substitute", leaving, _text("entering", "Entering", hint)
    )


def _named(tournament: Tournament, players: Iterable[PlayerId]) -> dict[str, str]:
    return {each: tournament.names[each] for each in players}


def _action(
    tournament: Tournament,
    label: str,
    act: str,
    *inputs: ActionInput,
    tone: Literal["primary", "plain", "danger"] = "plain",
    warning: str = "",
    **fields: str,
) -> Action:
    fixed = {"event": tournament.id, **fields}
    action = Action(label=label, request=f"event.{act}", fields=fixed, inputs=[*inputs], tone=tone)
    return {**action, "warning": warning} if warning else action


def _text(field: str, label: str, hint: str = "", *, required: bool = True) -> ActionInput:
    return ActionInput(field=field, label=label, kind="text", required=required, hint=hint)


def _number(field: str, label: str, value: int) -> ActionInput:
    return ActionInput(field=field, label=label, kind="number", required=True, value=value)


def _choice(field: str, label: str, choices: dict[str, str]) -> ActionInput:
    return ActionInput(field=field, label=label, kind="choice", required=True, choices=choices)
