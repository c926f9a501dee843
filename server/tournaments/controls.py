"""What an organizer may do to a tournament now. Clients draw these as buttons."""

from collections.abc import Container, Iterator

from trialmaster.client_sdk.protocol.basics import PlayerId, Wallet
from trialmaster.client_sdk.protocol.tournament_views import Action, ActionInput, Controls
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments import entries, settings
from trialmaster.server.tournaments.actions import (
    action,
    answers_to_applicants,
    choice,
    has_matches_left,
    named,
    number,
    removal,
    text,
)
from trialmaster.server.tournaments.formats.pairing import Pairing
from trialmaster.server.tournaments.tournament import Entrant, Tournament
from trialmaster.server.tournaments.views import LiveRooms


def of(tournament: Tournament, by: Player, rooms: LiveRooms, budget: Wallet, now: int) -> Controls:
    pairings = tournament.drawn.pairings if tournament.status in ("running", "ended") else []
    entrants = enumerate(sorted(tournament.entrants.values(), key=entries.hand_seed), 1)
    begun = {game for game, (_, status) in rooms.items() if status != "waiting"}
    copying = [_copy(tournament, now)] if by.role in ("organizer", "admin") else []
    return {
        "event": [*_on_tournament(tournament, now), *copying],
        "entrants": {each.id: list(_on_entrant(tournament, each, n)) for n, each in entrants},
        "matches": {
            p.id: list(_on_pairing(tournament, p, begun)) for p in pairings if len(p.known) == 2
        },
        "budget": budget,
    }


def renewal(tournament: Tournament, renewable: Container[PlayerId]) -> list[Action]:
    players = named(tournament, (each for each in tournament.names if each in renewable))
    whom = choice("entrant", "Whose link is lost", players)
    return [action(tournament, "New claim link", "renew_claim", whom)] if players else []


def _start(tournament: Tournament, now: int) -> Action:
    late = [entrant.name for entrant in entries.not_checked_in(tournament, now)]
    ways = {"keep": "Keep them, and pair them", "drop": "Drop them"}
    asked = choice("unchecked", f"{len(late)} not checked in", ways)
    inputs: list[ActionInput] = [{**asked, "hint": ", ".join(late)}] if late else []
    return action(tournament, "Start now", "start", *inputs, tone="primary", preview=True)


def _copy(tournament: Tournament, now: int) -> Action:
    coming = settings.next_week(tournament.settings, now)
    inputs: list[ActionInput] = [{**text("name", "Name"), "value": coming.name}]
    if coming.starts_at and coming.time_zone:
        start = text("starts_at", "Start", f"In {coming.time_zone}.")
        inputs.append({**start, "kind": "time", "value": coming.starts_at})
    if coming.prizes and not coming.rehearsal:
        same = f"The same, for {sum(coming.prizes)} {coming.currency.title()} of your budget"
        inputs.append(choice("prizes", "Prizes", {"same": same, "none": "None"}))
    return action(tournament, "Copy for next week", "copy", *inputs)


def _on_tournament(tournament: Tournament, now: int) -> Iterator[Action]:
    if tournament.status == "open":
        yield _start(tournament, now)
        hint = (
            "CSV, .xlsx or .ods, with a column of names. Team, role, seed and account may follow."
        )
        file = ActionInput(field="file", label="File", kind="file", required=True, hint=hint)
        yield action(tournament, "Import a roster", "import", file)
        if tournament.settings.rehearsal:
            yield action(tournament, "Add bots", "add_bots", number("count", "How many", 8))
    if tournament.status == "running":
        if tournament.paused:
            yield action(tournament, "Resume the event", "resume", tone="primary")
        else:
            yield action(tournament, "Pause the event", "pause")
            if any((p.due or 0) > now and not p.how for p in tournament.drawn.pairings):
                yield action(tournament, "End the break", "advance")
        more: ActionInput = {
            **number("seconds", "Seconds", 60),
            "hint": "For breaks, grace times and turn clocks.",
        }
        yield action(tournament, "Add time", "add_time", more)
    yield action(tournament, "Announce", "announce", text("text", "Announcement"))
    if tournament.status in ("open", "running"):
        warning = "Its matches stop, and its prizes go back to the budget."
        yield action(tournament, "Call off", "cancel", tone="danger", warning=warning)


def _on_entrant(tournament: Tournament, entrant: Entrant, seed: int) -> Iterator[Action]:
    key, name = entrant.id, entrant.name
    if tournament.status == "open":
        if tournament.settings.check_in_minutes and not entrant.checked_in:
            yield action(tournament, "Check in", "check_in", entrant=key)
        place = number("seed", f"Seed of {name}", seed)
        yield action(tournament, "Seed", "seed", place, entrant=key)
    yield from answers_to_applicants(tournament, entrant)
    if has_matches_left(tournament, entrant):
        if entrant.members[1:]:
            yield removal(tournament, entrant, entrant.members)
        if tournament.team_size > 1 and entrant.members:
            yield _substitution(tournament, entrant)
        warning = (
            f"{name} will play no more matches."
            if tournament.contest
            else f"{name} will be taken off the list."
        )
        yield action(tournament, "Withdraw", "withdraw", warning=warning, entrant=key)
    if tournament.status in ("running", "ended") and key not in tournament.drawn.disqualified:
        why = text("reason", f"Why {name} is disqualified", "This cannot be undone.")
        yield action(
            tournament, "Disqualify", "disqualify", why, tone="danger", entrant=key, preview=True
        )


def _on_pairing(tournament: Tournament, pairing: Pairing, begun: set[int]) -> Iterator[Action]:
    key = pairing.id
    if not pairing.how and pairing.due is None:
        return
    if not pairing.how:
        act = "resume" if pairing.paused else "pause"
        yield action(tournament, act.title(), act, match=key)
        more = number("seconds", "Seconds", 60)
        yield action(tournament, "Add time", "add_time", more, match=key)
    contest = tournament.drawn
    marks = dict.fromkeys(contest.withdrawn, " (withdrawn)") | dict.fromkeys(
        contest.disqualified, " (disqualified)"
    )
    sides = {e: f"{tournament.entrants[e].name}{marks.get(e, '')} wins" for e in pairing.known}
    winner = choice("winner", tournament.versus(pairing), sides)
    yield action(tournament, "Overrule", "correct", winner, match=key)
    played = pairing.how or any(game.room or game.number in begun for game in pairing.games)
    if played and marks.keys().isdisjoint(pairing.known):
        yield action(tournament, "Play again", "replay", match=key)


def _substitution(tournament: Tournament, team: Entrant) -> Action:
    leaving = choice("leaving", "Leaving", named(tournament, team.members))
    hint = "A substitute's name, or any account's."
    return action(
        tournament, "Substitute", "substitute", leaving, text("entering", "Entering", hint)
    )
