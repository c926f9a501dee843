"""What an event does by itself: it starts, counts results, and calls the next games."""

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId, RoomId
from trialmaster.modes.registry import MODES
from trialmaster.server.rooms.roll_call import FORFEIT
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments import attendance, consequences, entries
from trialmaster.server.tournaments.formats.contest import Contest
from trialmaster.server.tournaments.formats.pairing import NOBODY, Game, Pairing
from trialmaster.server.tournaments.settings import (
    check_in_opens,
    clock_time,
    shape_of,
    start_time,
)
from trialmaster.server.tournaments.tournament import Change, Entrant, Tournament

MAX_VOID_GAMES = 3
MAX_START_DELAY_MS = 120_000
"""Later than this, the server was down, and the entrants may have left or not checked in."""


def start(change: Change, by: Player | None, *, keep: bool = False) -> list[str]:
    """Says who is left out. The timer and an organizer may both start it, which is no fault."""
    tournament = change.tournament
    if tournament.status == "running":
        return []
    tournament.check_status("open")
    late = {} if keep else {e.id: e for e in entries.not_checked_in(tournament, change.now)}
    field = {entrant.id: entrant for entrant in entries.seeded_field(change, late)}
    try:
        tournament.contest = Contest.draw(shape_of(tournament.settings), list(field))
    except Refused as refusal:
        hint = f" {len(late)} more have not checked in." * bool(late)
        raise Refused(refusal.code, refusal.message + hint) from None
    change.note(by, "start", f"Started with {len(field)} entrants.")
    waiting = [e for e in tournament.entrants.values() if e.id not in field and e.id not in late]
    said = [
        *_drop(change, list(late.values()), "not checked in", "you did not check in"),
        *_drop(change, waiting, "on the waiting list", "it was full"),
    ]
    change.turn_down(f"{tournament.settings.name} started before the team answered you.")
    tournament.status = "running"
    for pairing in tournament.contest.ready():
        _schedule(change, pairing, change.now)
    return said


def _drop(change: Change, dropped: list[Entrant], state: str, why: str) -> list[str]:
    if not dropped:
        return []
    for entrant in dropped:
        name = change.tournament.settings.name
        change.send_away(entrant.members, f"{name} started without you: {why}.")
        entries.remove(change, entrant)
    text = f"Dropped, as {state}: {', '.join(entrant.name for entrant in dropped)}."
    change.note(None, "drop", text)
    return [text]


def count(
    change: Change, number: int, room: RoomId, side: str, reason: str, came: list[PlayerId]
) -> None:
    """Counts a room's result, unless its game has been called off."""
    tournament = change.tournament
    pairing, game = live_games(tournament).get(number, (None, None))
    attendance.note_room(tournament, game, came)
    if pairing is None or game is None:
        return
    game.room = room
    teams = MODES[tournament.settings.mode].teams
    winner = pairing.known[teams.index(side)] if side in teams else NOBODY
    if reason == FORFEIT:
        pairing.decide(winner, "walkover")
        absent = [tournament.entrants[e].name for e in pairing.known if e != winner]
        change.note(None, "no_show", f"{pairing.id}: {' and '.join(absent)} did not come.")
    elif winner:
        game.winner = winner
        if pairing.wins(winner) > tournament.settings.best_of // 2:
            pairing.decide(winner, "played")
            loser = pairing.loser
            names = tournament.entrants[winner].name, tournament.entrants[loser].name
            score = f", {pairing.wins(winner)}–{pairing.wins(loser)}" * (
                tournament.settings.best_of > 1
            )
            change.note(None, "result", f"{pairing.id}: {' beat '.join(names)}{score}.")
    else:
        pairing.paused = sum(not game.winner for game in pairing.games) >= MAX_VOID_GAMES
        then = "The match is paused" if pairing.paused else "It is played again"
        change.note(None, "void", f"{pairing.id}: a game had no result. {then}.")
    change.stage[pairing.id] = consequences.state_of(tournament, pairing)


def advance(change: Change) -> None:
    """Carries the results forward."""
    attendance.update(change)
    change.tournament.drawn.advance(paused=change.tournament.paused)


def move_on(change: Change) -> None:
    tournament = change.tournament
    entries.give_codes(tournament)
    if tournament.status == "open":
        _keep_time(change)
    if tournament.status == "cancelled":
        consequences.note(change)
    if tournament.status not in ("running", "ended"):
        return
    contest = tournament.drawn
    advance(change)
    consequences.note(change)
    _notify_of_byes(change)
    if contest.over and tournament.status == "running":
        first = [tournament.entrants[s.entrant].name for s in contest.standings() if s.place == 1]
        text = f"{first[0]} wins." if first else "It ends with no champion."
        change.note(None, "end", text)
        change.notify_all("ended", text)
        tournament.paused, tournament.settled_prizes = False, {}
    tournament.status = "ended" if contest.over else "running"
    for pairing in [] if tournament.paused else contest.ready():
        if pairing.due is None:
            _schedule(change, pairing, change.now + int(tournament.settings.break_seconds * 1000))
    for pairing in _playable(tournament):
        if (pairing.due or 0) <= change.now:
            lineups = [_lineup(change, tournament.entrants[entrant]) for entrant in pairing.known]
            pairing.games.append(Game(tournament.next_serial(), lineups))


def next_due(tournament: Tournament) -> int | None:
    """When the event next acts by itself."""
    if tournament.status == "running":
        return min((pairing.due or 0 for pairing in _playable(tournament)), default=None)
    if tournament.status != "open" or tournament.overdue:
        return None
    opens = None if tournament.check_in_called else check_in_opens(tournament.settings)
    return opens or start_time(tournament.settings)


def live_games(tournament: Tournament) -> dict[int, tuple[Pairing, Game]]:
    pairings = tournament.drawn.pairings if tournament.status == "running" else []
    return {game.number: (pairing, game) for pairing in pairings if (game := pairing.live)}


def _keep_time(change: Change) -> None:
    tournament = change.tournament
    opens, starts = check_in_opens(tournament.settings), start_time(tournament.settings)
    if opens and opens <= change.now and not tournament.check_in_called:
        tournament.check_in_called = True
        change.notify_all("check_in", "Check-in is open. Check in to keep your place.")
    if starts is not None and starts <= change.now and not tournament.overdue:
        try:
            if change.now > starts + MAX_START_DELAY_MS:
                raise Refused("unavailable", "The server was not running then. Start it by hand.")
            start(change, None)
        except Refused as refusal:
            tournament.overdue = True
            change.note(None, "overdue", f"Could not start on time. {refusal.message}")
            change.notify(
                [tournament.owner], "overdue", f"{tournament.settings.name}: {refusal.message}"
            )


def _playable(tournament: Tournament) -> list[Pairing]:
    """A match that is played again waits for its entrants to finish their later ones."""
    busy = {entrant for pairing, _ in live_games(tournament).values() for entrant in pairing.known}
    playable = []
    for pairing in [] if tournament.paused else tournament.drawn.ready():
        if not pairing.paused and busy.isdisjoint(pairing.known):
            playable.append(pairing)
            busy.update(pairing.known)
    return playable


def _schedule(change: Change, pairing: Pairing, due: int) -> None:
    tournament, pairing.due = change.tournament, due
    when = f"at {clock_time(tournament.settings, due, change.now)}" if due > change.now else "now"
    for entrant in pairing.known:
        other = tournament.entrants[pairing.opponent(entrant)]
        text = f"{tournament.settings.name}: you meet {other.name} {when}."
        about = {"match": pairing.id, "opponent": other.id, "at": due}
        change.notify(tournament.entrants[entrant].members, "paired", text, **about)


def _notify_of_byes(change: Change) -> None:
    tournament = change.tournament
    for pairing in tournament.drawn.pairings:
        if pairing.how == "bye" and pairing.winner and pairing.due is None:
            pairing.due = change.now
            text = f"{tournament.settings.name}: you have a bye in round {pairing.round}."
            change.notify(
                tournament.entrants[pairing.winner].members, "bye", text, match=pairing.id
            )


def _lineup(change: Change, entrant: Entrant) -> list[PlayerId]:
    """A substitute who is online plays for one who is not."""
    members, size = entrant.members, change.tournament.team_size
    online = change.online(members) if len(members) > size else ()
    return sorted(members, key=lambda member: member not in online)[:size]
