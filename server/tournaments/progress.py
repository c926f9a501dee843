"""What an event does by itself: it starts, counts results, and calls the next games."""

from trialmaster.client_sdk.errors import Refused
from trialmaster.modes.registry import MODES
from trialmaster.server.rooms.roll_call import FORFEIT
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments import attendance, entries
from trialmaster.server.tournaments.event import Draft, Entrant, Event
from trialmaster.server.tournaments.formats.contest import Contest
from trialmaster.server.tournaments.formats.pairing import NOBODY, Game, Pairing
from trialmaster.server.tournaments.settings import (
    check_in_opens,
    clock_time,
    shape_of,
    start_time,
)

MOST_VOID_GAMES = 3
LATEST_START = 120_000
"""Later than this, the server was down, and the entrants may have left or not checked in."""


def start(draft: Draft, by: Player | None) -> None:
    """Starting twice is no fault: the timer and an organizer may both do it."""
    event = draft.event
    if event.status == "running":
        return
    event.check_status("open")
    field = {entrant.id: entrant for entrant in entries.seeded_field(draft)}
    try:
        event.contest = Contest.draw(shape_of(event.settings), list(field))
    except Refused as refusal:
        absent = len(event.entrants) - len(field)
        hint = f" {absent} more have not checked in." if event.settings.check_in_minutes else ""
        raise Refused(refusal.code, refusal.message + hint * bool(absent)) from None
    for entrant in [entrant for entrant in event.entrants.values() if entrant.id not in field]:
        missed = event.settings.check_in_minutes and not entrant.checked_in
        why = "you did not check in" if missed else "it is full"
        draft.tell(
            entrant.members, "withdrawn", f"{event.settings.name} starts without you: {why}."
        )
        entries.remove(draft, entrant)
    event.status = "running"
    for pairing in event.contest.ready():
        _schedule(draft, pairing, draft.now)
    draft.note(by, "start", f"Started with {len(field)} entrants.")


def count(draft: Draft, number: int, room: str, side: str, reason: str, came: list[str]) -> None:
    """Counts a room's result, unless its game has been called off."""
    event = draft.event
    pairing, game = live_games(event).get(number, (None, None))
    attendance.note_room(event, game, came)
    if pairing is None or game is None:
        return
    game.room = room
    teams = MODES[event.settings.mode].teams
    winner = pairing.known[teams.index(side)] if side in teams else NOBODY
    if reason == FORFEIT:
        pairing.decide(winner, "walkover")
        absent = [event.entrants[e].name for e in pairing.known if e != winner]
        draft.note(None, "no_show", f"{pairing.id}: {' and '.join(absent)} did not come.")
    elif winner:
        game.winner = winner
        if pairing.wins(winner) > event.settings.best_of // 2:
            pairing.decide(winner, "played")
    else:
        pairing.paused = sum(not game.winner for game in pairing.games) >= MOST_VOID_GAMES
        then = "The match is paused" if pairing.paused else "It is played again"
        draft.note(None, "void", f"{pairing.id}: a game had no result. {then}.")


def advance(draft: Draft) -> None:
    """Carries the results forward."""
    attendance.update(draft)
    draft.event.drawn.advance(paused=draft.event.paused)


def move_on(draft: Draft) -> None:
    event = draft.event
    entries.give_codes(event)
    if event.status == "open":
        _keep_time(draft)
    if event.status not in ("running", "ended"):
        return
    contest = event.drawn
    advance(draft)
    _tell_of_byes(draft)
    if contest.over and event.status == "running":
        first = [event.entrants[s.entrant].name for s in contest.standings() if s.place == 1]
        text = f"{first[0]} wins." if first else "It ends with no champion."
        draft.note(None, "end", text)
        draft.tell_all("ended", text)
        event.paused, event.settled_prizes = False, {}
    event.status = "ended" if contest.over else "running"
    for pairing in [] if event.paused else contest.ready():
        if pairing.due is None:
            _schedule(draft, pairing, draft.now + int(event.settings.break_seconds * 1000))
    for pairing in _playable(event):
        if (pairing.due or 0) <= draft.now:
            lineups = [_lineup(draft, event.entrants[entrant]) for entrant in pairing.known]
            pairing.games.append(Game(event.next_serial(), lineups))


def next_due(event: Event) -> int | None:
    """When the event next acts by itself."""
    if event.status == "running":
        return min((pairing.due or 0 for pairing in _playable(event)), default=None)
    if event.status != "open" or event.overdue:
        return None
    opens = None if event.check_in_called else check_in_opens(event.settings)
    return opens or start_time(event.settings)


def live_games(event: Event) -> dict[int, tuple[Pairing, Game]]:
    pairings = event.drawn.pairings if event.status == "running" else []
    return {game.number: (pairing, game) for pairing in pairings if (game := pairing.live)}


def _keep_time(draft: Draft) -> None:
    event = draft.event
    opens, starts = check_in_opens(event.settings), start_time(event.settings)
    if opens and opens <= draft.now and not event.check_in_called:
        event.check_in_called = True
        draft.tell_all("check_in", "Check-in is open. Check in to keep your place.")
    if starts is not None and starts <= draft.now and not event.overdue:
        try:
            if draft.now > starts + LATEST_START:
                raise Refused("unavailable", "The server was not running then. Start it by hand.")
            start(draft, None)
        except Refused as refusal:
            event.overdue = True
            draft.note(None, "overdue", f"Could not start on time. {refusal.message}")
            draft.tell([event.owner], "overdue", f"{event.settings.name}: {refusal.message}")


def _playable(event: Event) -> list[Pairing]:
    """A match that is played again waits for its entrants to finish their later ones."""
    busy = {entrant for pairing, _ in live_games(event).values() for entrant in pairing.known}
    playable = []
    for pairing in [] if event.paused else event.drawn.ready():
        if not pairing.paused and busy.isdisjoint(pairing.known):
            playable.append(pairing)
            busy.update(pairing.known)
    return playable


def _schedule(draft: Draft, pairing: Pairing, due: int) -> None:
    event, pairing.due = draft.event, due
    when = f"at {clock_time(event.settings, due)}" if due > draft.now else "now"
    for entrant in pairing.known:
        other = event.entrants[pairing.opponent(entrant)]
        text = f"{event.settings.name}: you meet {other.name} {when}."
        about = {"match": pairing.id, "opponent": other.id, "at": due}
        draft.tell(event.entrants[entrant].members, "paired", text, **about)


def _tell_of_byes(draft: Draft) -> None:
    event = draft.event
    for pairing in event.drawn.pairings:
        if pairing.how == "bye" and pairing.winner and pairing.due is None:
            pairing.due = draft.now
            text = f"{event.settings.name}: you have a bye in round {pairing.round}."
            draft.tell(event.entrants[pairing.winner].members, "bye", text, match=pairing.id)


def _lineup(draft: Draft, entrant: Entrant) -> list[str]:
    """A substitute who is online plays for one who is not."""
    members, size = entrant.members, draft.event.team_size
    online = draft.online(members) if len(members) > size else ()
    return sorted(members, key=lambda member: member not in online)[:size]
