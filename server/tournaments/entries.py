"""Who is in an event: signing up, teams, check-in, the waiting list and seeds."""

from collections.abc import Container
from statistics import fmean

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.tournaments import MAX_ENTRANTS
from trialmaster.server.codes import code_in, new_code
from trialmaster.server.store.name_rules import MAX_NAME_LENGTH, clean_name
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments.settings import cap_of, check_in_opens, clock_time
from trialmaster.server.tournaments.tournament import Change, Entrant, Tournament, folded

MAX_WAITING_LIST = MAX_ENTRANTS
CODE_LENGTH = 8


def register(change: Change, player: Player, team: str | None, code: str | None = None) -> Entrant:
    """Signing up again changes nothing, except that one who withdrew from a table is back."""
    tournament = change.tournament
    tournament.check_status("open", "running")
    if code is not None:
        team = _team_with(tournament, code, team).name
    if entrant := tournament.entrant_of(player.id):
        if team and tournament.team_size > 1 and folded(team) != folded(entrant.name):
            raise Refused("bad_request", f"{player.name} is already in {entrant.name}.")
        _return(change, player, entrant)
        return entrant
    if tournament.team_size == 1:
        entrant = _enter(change, Entrant(player.id, player.name, [], player.id))
    else:
        entrant = _team_for(change, player, team, invited=code is not None)
    entrant.members.append(player.id)
    tournament.names[player.id] = player.name
    tournament.former.pop(player.id, None)
    tournament.applicants.pop(player.id, None)
    give_codes(tournament)
    if tournament.contest:
        team = f" for {entrant.name}" * (tournament.team_size > 1)
        change.note(player, "late_entry", f"{player.name} entered late{team}.")
    return entrant


def give_codes(tournament: Tournament) -> None:
    """To each team that has none. Clearing a code is how it is changed."""
    for entrant in tournament.entrants.values() if tournament.status == "open" else ():
        if not entrant.code and entrant.members and tournament.team_size > 1:
            entrant.code = new_code(CODE_LENGTH)


def code_for(tournament: Tournament, player: Player) -> str | None:
    """The code of the team that this player captains, while others can still join it."""
    entrant = tournament.entrant_of(player.id)
    if entrant is None or entrant.captain != player.id or tournament.status != "open":
        return None
    return entrant.code or None


def team_named(tournament: Tournament, name: str) -> Entrant | None:
    return _names(tournament).get(folded(name))


def add_bots(change: Change, by: Player, count: int) -> None:
    tournament = change.tournament
    tournament.check_status("open")
    if not tournament.settings.rehearsal:
        raise Refused("bad_request", "Bots enter only a rehearsal. Create one with `rehearsal`.")
    for _ in range(count):
        number = tournament.next_serial()
        _enter(change, Entrant(f"b_{number}", f"Bot {number}", [], checked_in=True))
    change.note(by, "add_bots", f"Added {count} bots.")


def check_in(change: Change, by: Player, typed: str | None) -> None:
    tournament = change.tournament
    tournament.check_status("open")
    opens = check_in_opens(tournament.settings)
    if typed is not None:
        check_organizer(tournament, by)
        entrant = tournament.find_entrant(typed)
        change.note(by, "check_in", f"Checked in {entrant.name}.")
    else:
        entrant = _own(tournament, by)
        if opens is not None and change.now < opens:
            when = clock_time(tournament.settings, opens, change.now)
            raise Refused("bad_request", f"Check-in opens at {when}.")
    entrant.checked_in = True


def withdraw(change: Change, by: Player, typed: str | None) -> None:
    """A player leaves. A captain can name their team or one of it, and an organizer anyone."""
    tournament = change.tournament
    tournament.check_status("open", "running")
    leaving = [by.id]
    if typed is None and by.id in tournament.applicants:
        del tournament.applicants[by.id]
        return
    if typed is None:
        entrant = _own(tournament, by)
    elif typed in tournament.entrants or folded(typed) in _names(tournament):
        entrant = tournament.find_entrant(typed)
        leaving = list(entrant.members)
    else:
        leaving = [tournament.find_player(typed)]
        entrant = next(e for e in tournament.entrants.values() if leaving[0] in e.members)
    if leaving != [by.id] and by.id != entrant.captain:
        check_organizer(tournament, by)
    whole = leaving == entrant.members
    if tournament.contest and not (whole or leaving == [by.id] or tournament.is_run_by(by)):
        entrant.removed += leaving
    name = entrant.name if whole else tournament.names[leaving[0]]
    own, out_of = by.id in leaving, tournament.settings.name if whole else entrant.name
    told = (
        f"You are out of {out_of}."
        if leaving == [by.id]
        else f"{by.name} took you out of {out_of}."
    )
    what = (
        ("withdrew" if own else "was withdrawn")
        if whole
        else f"{'left' if own else 'was removed from'} {entrant.name}"
    )
    change.note(by, "withdraw", f"{name} {what}.")
    if leaving == [by.id] and tournament.contest is None:
        change.notify(leaving, "withdrawn", told)  # Coming and going must not fill the record.
    else:
        change.send_away(leaving, told)
    if not whole:
        if not own or by.id == entrant.captain:
            entrant.code = ""  # Or they could walk back in.
        take_out(tournament, entrant, leaving[0])
    elif tournament.contest is None:
        remove(change, entrant)
    elif entrant.id not in tournament.contest.withdrawn:
        tournament.contest.withdrawn.append(entrant.id)


def take_out(tournament: Tournament, team: Entrant, player: PlayerId) -> None:
    """One of several."""
    team.members.remove(player)
    del tournament.names[player]
    if team.captain == player:
        team.captain = team.members[0]


def remove(change: Change, entrant: Entrant) -> None:
    """Before the start. It frees a place for the waiting list."""
    tournament = change.tournament
    queue = waiting(tournament)
    del tournament.entrants[entrant.id]
    for member in entrant.members:
        del tournament.names[member]
    change.turn_down(f"{entrant.name} has withdrawn.", entrant.id)
    if queue and entrant not in queue:
        change.note(None, "admit", f"{queue[0].name} moved up from the waiting list.")
        change.notify(
            queue[0].members, "admitted", f"You have a place in {tournament.settings.name}."
        )


def seed_by_hand(change: Change, by: Player, typed: list[str]) -> None:
    tournament = change.tournament
    tournament.check_status("open")
    order = [tournament.find_entrant(each) for each in typed]
    seeds = {entrant.id: seed for seed, entrant in enumerate(order, 1)}
    if len(seeds) < len(order):
        raise Refused("bad_request", "Name each entrant once.")
    for entrant in tournament.entrants.values():
        entrant.seed = seeds.get(entrant.id)
    tournament.settings.seeding = "hand"
    change.note(by, "seed", f"Seeded by hand: {', '.join(entrant.name for entrant in order)}.")


def move_seed(change: Change, by: Player, typed: str, seed: int) -> None:
    moved = change.tournament.find_entrant(typed)
    others = [each for each in change.tournament.entrants.values() if each is not moved]
    order = sorted(others, key=hand_seed)
    order.insert(seed - 1, moved)
    seed_by_hand(change, by, [each.id for each in order])


def hand_seed(entrant: Entrant) -> tuple[bool, int | None]:
    return entrant.seed is None, entrant.seed


def takes_entrants(tournament: Tournament) -> bool:
    if tournament.status != "running":
        return tournament.status == "open"
    has_room = len(tournament.drawn.seeds) < cap_of(tournament.settings)
    return has_room and _takes_latecomers(tournament)


def _takes_latecomers(tournament: Tournament) -> bool:
    contest = tournament.drawn
    swiss = contest.shape.format == "swiss" and tournament.settings.late_entry
    return swiss and contest.table[-1].round < contest.table_rounds


def is_checking_in(tournament: Tournament, now: int) -> bool:
    opens = check_in_opens(tournament.settings)
    return tournament.status == "open" and opens is not None and opens <= now


def waiting(tournament: Tournament) -> list[Entrant]:
    return (
        []
        if tournament.contest
        else list(tournament.entrants.values())[cap_of(tournament.settings) :]
    )


def not_checked_in(tournament: Tournament, now: int) -> list[Entrant]:
    """Nobody is late for a check-in that has not opened."""
    asked = tournament.entrants.values() if is_checking_in(tournament, now) else ()
    return [entrant for entrant in asked if not entrant.checked_in]


def seeded_field(change: Change, dropped: Container[str]) -> list[Entrant]:
    """Those who would play if it started now, first seed first."""
    tournament, settings = change.tournament, change.tournament.settings
    come = [entrant for entrant in tournament.entrants.values() if entrant.id not in dropped]
    field = come[: cap_of(settings)]
    if settings.seeding == "lot":
        change.lots.shuffle(field)
    elif settings.seeding == "hand":
        field.sort(key=hand_seed)
    else:
        skills = change.skills([member for entrant in field for member in entrant.members])
        field.sort(
            key=lambda e: -fmean([skills[m] for m in e.members[: tournament.team_size]] or [0])
        )
    return field


def check_organizer(tournament: Tournament, player: Player) -> None:
    if not tournament.is_run_by(player):
        raise Refused("forbidden", "Only this event's organizers and admins can do that.")


def _own(tournament: Tournament, player: Player) -> Entrant:
    entrant = tournament.entrant_of(player.id)
    if entrant is None:
        raise Refused("not_found", "You have not signed up for this event.")
    return entrant


def _names(tournament: Tournament) -> dict[str, Entrant]:
    return {folded(entrant.name): entrant for entrant in tournament.entrants.values()}


def _team_with(tournament: Tournament, code: str, name: str | None) -> Entrant:
    team = next(
        (e for e in tournament.entrants.values() if e.code and e.code == code_in(code)), None
    )
    if team is None:
        raise Refused(
            "not_found", "No team has that code. Ask your captain for the latest one.", "code"
        )
    if name and folded(name) != folded(team.name):
        raise Refused("bad_request", f"That is the code of {team.name}, not of {name}.")
    return team


def _team_for(change: Change, player: Player, typed: str | None, *, invited: bool) -> Entrant:
    tournament, teams = change.tournament, _names(change.tournament)
    if typed is None:
        closed: set[str] = set()
        if contest := tournament.contest:  # Nobody joins a team for what it has already won.
            closed = contest.out.union(*(pairing.known for pairing in contest.pairings))
        for team in tournament.entrants.values():
            if team.pickup and len(team.members) < tournament.team_size and team.id not in closed:
                return team
        name = f"Team {player.name}"[:MAX_NAME_LENGTH]
        while folded(name) in teams:
            name = f"Team {tournament.next_serial()}"
    else:
        name = clean_name(typed, "team")
    if (named := teams.get(folded(name))) is None:
        new = Entrant(f"team_{tournament.next_serial()}", name, [], player.id, pickup=typed is None)
        return _enter(change, new)
    if tournament.contest or not named.members:
        raise Refused("forbidden", f"Only an organizer can add a player to {named.name} now.")
    if not invited:
        raise Refused(
            "forbidden",
            f"There is already a team named {named.name}. Ask to join it, or get the team"
            " code from its captain. To start your own, choose another name.",
        )
    if len(named.members) >= tournament.team_size + tournament.settings.substitutes:
        raise Refused("room_full", f"{named.name} is full, with {len(named.members)} players.")
    return named


def _enter(change: Change, entrant: Entrant) -> Entrant:
    tournament, cap = change.tournament, cap_of(change.tournament.settings)
    if contest := tournament.contest:
        if not _takes_latecomers(tournament):
            raise Refused("bad_request", "The event has started, and takes no more entrants.")
        if len(contest.seeds) >= cap:
            raise Refused("room_full", f"The event is full, with {cap} entrants.")
        contest.seeds.append(entrant.id)
    elif len(tournament.entrants) >= cap + MAX_WAITING_LIST:
        raise Refused("room_full", "The event and its waiting list are full.")
    tournament.entrants[entrant.id] = entrant
    return entrant


def _return(change: Change, player: Player, entrant: Entrant) -> None:
    contest = change.tournament.contest
    if contest is None or entrant.id not in contest.out:
        return
    if entrant.id in contest.disqualified:
        raise Refused("forbidden", f"{entrant.name} was disqualified.")
    if contest.bracket:
        raise Refused("bad_request", "There is no way back into a bracket.")
    contest.withdrawn.remove(entrant.id)
    for member in entrant.members:
        change.tournament.former.pop(member, None)
    change.note(player, "return", f"{entrant.name} returned.")
