"""Writes in the log what has happened to matches that nobody named."""

from trialmaster.server.tournaments.formats.pairing import How, Pairing
from trialmaster.server.tournaments.tournament import Change, Stage, Tournament


def state_of(tournament: Tournament, pairing: Pairing) -> tuple[How, str, int | None]:
    live = pairing.live if tournament.status != "cancelled" else None
    return pairing.how, tournament.versus(pairing), live.number if live else None


def stage_of(tournament: Tournament) -> Stage:
    pairings = tournament.contest.pairings if tournament.contest else []
    return {pairing.id: state_of(tournament, pairing) for pairing in pairings}


def note(change: Change) -> None:
    tournament, before = change.tournament, change.stage
    after = change.stage = stage_of(tournament)
    for key, (how, versus, game) in before.items():
        _, now_versus, now_game = after.get(key, ("", "", None))
        if game is not None and game != now_game:
            change.note(None, "call_off", f"{key}, {versus}: its game was called off.")
        elif how in ("played", "ruling", "walkover") and versus != now_versus:
            change.note(None, "undo", f"{key}, {versus}: its result no longer counts.")
    if not (contest := tournament.contest):
        return
    for number in sorted({p.round for p in contest.table if p.id not in before and before}):
        change.note(None, "round", f"Paired round {number} of {contest.table_rounds}.")
    opening = [p for p in contest.bracket if contest.table and not p.feeds]
    if any(p.id not in before or before[p.id][1] != after[p.id][1] for p in opening):
        made_it = (entrant for pairing in opening for entrant in pairing.known)
        names = ", ".join(tournament.entrants[entrant].name for entrant in made_it)
        change.note(None, "cut", f"Drew the top cut: {names}.")
    for pairing in contest.pairings:
        if pairing.how in ("bye", "walkover") and before.get(pairing.id) != after[pairing.id]:
            change.note(None, pairing.how, unplayed(tournament, pairing))


def unplayed(tournament: Tournament, pairing: Pairing) -> str:
    winner = pairing.winner and tournament.entrants[pairing.winner].name
    if pairing.how == "bye":
        return f"{pairing.id}: {f'{winner} has a bye' if winner else 'nobody is left to play'}."
    result = f"{winner} wins by walkover" if winner else "neither is left to play"
    return f"{pairing.id}, {tournament.versus(pairing)}: {result}."
