"""What an entrant or a visitor may do in a tournament now. Clients draw these as buttons."""

from collections.abc import Iterable, Iterator
from typing import Literal

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.tournament_views import (
    Action,
    ActionInput,
    OwnActions,
)
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments import applications, entries
from trialmaster.server.tournaments.tournament import Entrant, Tournament


def own_actions(tournament: Tournament, player: Player, now: int) -> OwnActions:
    entrant = tournament.entrant_of(player.id)
    found = _as_entrant(tournament, entrant, player, now) if entrant else _as_visitor(tournament)
    notice = former.why if (former := tournament.former.get(player.id)) else ""
    if asked := tournament.applicants.get(player.id):
        notice = (
            f"You have asked the captain of {tournament.entrants[asked.team].name} for a place."
        )
        found = iter([*found, action(tournament, "Take back my request", "withdraw")])
    return {"actions": list(found), "organizer": tournament.is_run_by(player), "notice": notice}


def _as_visitor(tournament: Tournament) -> Iterator[Action]:
    if not entries.takes_entrants(tournament):
        return
    hint = "Name a new team, and you are its captain. Empty: we find you a team."
    team = [text("team", "Team", hint, required=False)] if tournament.team_size > 1 else []
    yield action(tournament, "Sign up", "register", *team, tone="primary")
    if team and tournament.status == "open":
        code = text("code", "Team code", "Your captain has it.")
        yield action(tournament, "Join a team", "register", code)
        teams = tournament.entrants.values()
        if open_ := {e.id: e.name for e in teams if applications.has_room(tournament, e)}:
            yield action(
                tournament, "Ask to join a team", "apply", choice("entrant", "Team", open_)
            )


def _as_entrant(tournament: Tournament, own: Entrant, player: Player, now: int) -> Iterator[Action]:
    if entries.is_checking_in(tournament, now) and not own.checked_in:
        yield action(tournament, "Check in", "check_in", tone="primary")
    if has_matches_left(tournament, own):
        yield from _as_member(tournament, own, player)
    elif _may_return(tournament, own):
        yield action(tournament, "Return", "register", tone="primary")


def _may_return(tournament: Tournament, own: Entrant) -> bool:
    """Only while a round is still to come."""
    if tournament.status != "running" or own.id in (contest := tournament.drawn).disqualified:
        return False
    paired = contest.table[-1].round if contest.shape.format == "swiss" else contest.round
    return paired < contest.table_rounds and not contest.bracket


def _as_member(tournament: Tournament, own: Entrant, player: Player) -> Iterator[Action]:
    others = [each for each in own.members if each != player.id]
    if own.captain == player.id:
        yield from answers_to_applicants(tournament, own)
    if not others:
        yield action(tournament, "Withdraw", "withdraw", warning="You play no more matches.")
        return
    final = " This cannot be undone." if tournament.contest else ""
    if own.captain == player.id:
        if bench := own.members[tournament.team_size :]:
            leaving = choice(
                "leaving", "Leaving", named(tournament, own.members[: tournament.team_size])
            )
            entering = choice("entering", "Entering", named(tournament, bench))
            yield action(tournament, "Substitute", "substitute", leaving, entering)
        yield removal(tournament, own, others)
        warning = f"{own.name} will play no more matches."
        yield action(tournament, "Withdraw the team", "withdraw", warning=warning, entrant=own.id)
    yield action(
        tournament, "Leave the team", "withdraw", warning=f"{own.name} plays on without you.{final}"
    )


def removal(tournament: Tournament, team: Entrant, players: list[PlayerId]) -> Action:
    warning = f"They will be out of {team.name}." + " This cannot be undone." * bool(
        tournament.contest
    )
    whom = choice("entrant", "Player", named(tournament, players))
    return action(tournament, "Remove a player", "withdraw", whom, warning=warning)


def answers_to_applicants(tournament: Tournament, team: Entrant) -> Iterator[Action]:
    for player, name in applications.applicants(tournament, team).items():
        if applications.has_room(tournament, team):
            yield action(tournament, f"Let {name} in", "approve", tone="primary", player=player)
        yield action(tournament, f"Decline {name}", "approve", player=player, accept=False)


def has_matches_left(tournament: Tournament, entrant: Entrant) -> bool:
    if tournament.status != "running":
        return tournament.status == "open"
    contest = tournament.drawn
    if entrant.id in contest.withdrawn or entrant.id in contest.disqualified:
        return False
    return not contest.bracket or any(
        entrant.id in p.entrants and not p.how for p in contest.bracket
    )


def named(tournament: Tournament, players: Iterable[PlayerId]) -> dict[str, str]:
    return {each: tournament.names[each] for each in players}


def action(
    tournament: Tournament,
    label: str,
    act: str,
    *inputs: ActionInput,
    tone: Literal["primary", "plain", "danger"] = "plain",
    warning: str = "",
    **fields: str | bool,
) -> Action:
    fixed = {"event": tournament.id, **fields}
    made = Action(label=label, request=f"event.{act}", fields=fixed, inputs=[*inputs], tone=tone)
    return {**made, "warning": warning} if warning else made


def text(field: str, label: str, hint: str = "", *, required: bool = True) -> ActionInput:
    return ActionInput(field=field, label=label, kind="text", required=required, hint=hint)


def number(field: str, label: str, value: int) -> ActionInput:
    return ActionInput(field=field, label=label, kind="number", required=True, value=value)


def choice(field: str, label: str, choices: dict[str, str]) -> ActionInput:
    return ActionInput(field=field, label=label, kind="choice", required=True, choices=choices)
