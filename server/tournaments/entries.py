"""Who is in an event: signing up, teams, check-in, the waiting list and seeds."""

import secrets
from statistics import fmean

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.messages.events import MOST_ENTRANTS
from trialmaster.server.codes import code_in, new_code
from trialmaster.server.store.names import LONGEST_NAME, clean_name
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments.event import Draft, Entrant, Event, folded
from trialmaster.server.tournaments.settings import cap_of, check_in_opens, clock_time

LONGEST_WAITING_LIST = MOST_ENTRANTS
CODE_LENGTH = 8


def register(draft: Draft, player: Player, team: str | None, code: str | None = None) -> Entrant:
    """Signing up again changes nothing, except that one who withdrew from a table is back."""
    event = draft.event
    event.check_status("open", "running")
    if code is not None:
        team = _team_with(event, code, team).name
    if entrant := event.entrant_of(player.id):
        if team and event.team_size > 1 and folded(team) != folded(entrant.name):
            raise Refused("bad_request", f"{player.name} is already in {entrant.name}.")
        _return(draft, player, entrant)
        return entrant
    if event.team_size == 1:
        entrant = _enter(draft, Entrant(player.id, player.name, [], player.id))
    else:
        entrant = _team_for(draft, player, team, invited=code is not None)
    entrant.members.append(player.id)
    event.names[player.id] = player.name
    give_codes(event)
    return entrant


def give_codes(event: Event) -> None:
    """To each team that has none. Clearing a code is how it is changed."""
    for entrant in event.entrants.values() if event.status == "open" else ():
        if not entrant.code and entrant.members and event.team_size > 1:
            entrant.code = new_code(CODE_LENGTH)


def code_for(event: Event, player: Player) -> str | None:
    """The code of the team that this player captains, while others can still join it."""
    entrant = event.entrant_of(player.id)
    if entrant is None or entrant.captain != player.id or event.status != "open":
        return None
    return entrant.code or None


def team_named(event: Event, name: str) -> Entrant | None:
    return _names(event).get(folded(name))


def add_bots(draft: Draft, by: Player, count: int) -> None:
    event = draft.event
    event.check_status("open")
    if not event.settings.rehearsal:
        raise Refused("bad_request", "Bots enter only a rehearsal. Create one with `rehearsal`.")
    for _ in range(count):
        number = event.next_serial()
        _enter(draft, Entrant(f"b_{number}", f"Bot {number}", [], checked_in=True))
    draft.note(by, "add_bots", f"Added {count} bots.")


def check_in(draft: Draft, by: Player, typed: str | None) -> None:
    event = draft.event
    event.check_status("open")
    opens = check_in_opens(event.settings)
    if typed is not None:
        check_organizer(event, by)
        entrant = event.find_entrant(typed)
        draft.note(by, "check_in", f"Checked in {entrant.name}.")
    else:
        entrant = _own(event, by)
        if opens is not None and draft.now < opens:
            raise Refused("bad_request", f"Check-in opens at {clock_time(event.settings, opens)}.")
    entrant.checked_in = True


def withdraw(draft: Draft, by: Player, typed: str | None) -> None:
    """A player leaves. A captain can name their team or one of it, and an organizer anyone."""
    event = draft.event
    event.check_status("open", "running")
    leaving = [by.id]
    if typed is None:
        entrant = _own(event, by)
    elif typed in event.entrants or folded(typed) in _names(event):
        entrant = event.find_entrant(typed)
        leaving = list(entrant.members)
    else:
        leaving = [event.find_player(typed)]
        entrant = next(e for e in event.entrants.values() if leaving[0] in e.members)
    if leaving != [by.id] and by.id != entrant.captain:
        check_organizer(event, by)
    whole = leaving == entrant.members
    name = entrant.name if whole else event.names[leaving[0]]
    draft.note(by, "withdraw", f"{name} withdrew.")
    draft.tell(leaving, "withdrawn", f"You are out of {event.settings.name}.")
    if not whole:
        entrant.members.remove(leaving[0])
        del event.names[leaving[0]]
        if leaving != [by.id] or by.id == entrant.captain:
            entrant.code = ""  # Or they could walk back in.
        if entrant.captain == leaving[0]:
            entrant.captain = entrant.members[0]
    elif event.contest is None:
        remove(draft, entrant)
    elif entrant.id not in event.contest.withdrawn:
        event.contest.withdrawn.append(entrant.id)


def remove(draft: Draft, entrant: Entrant) -> None:
    """Before the start. It frees a place for the waiting list."""
    event = draft.event
    queue = waiting(event)
    del event.entrants[entrant.id]
    for member in entrant.members:
        del event.names[member]
    if queue and entrant not in queue:
        draft.tell(queue[0].members, "admitted", f"You have a place in {event.settings.name}.")


def seed_by_hand(draft: Draft, by: Player, typed: list[str]) -> None:
    event = draft.event
    event.check_status("open")
    order = [event.find_entrant(each) for each in typed]
    seeds = {entrant.id: seed for seed, entrant in enumerate(order, 1)}
    if len(seeds) < len(order):
        raise Refused("bad_request", "Name each entrant once.")
    for entrant in event.entrants.values():
        entrant.seed = seeds.get(entrant.id)
    event.settings.seeding = "hand"
    draft.note(by, "seed", f"Seeded by hand: {', '.join(entrant.name for entrant in order)}.")


def waiting(event: Event) -> list[Entrant]:
    return [] if event.contest else list(event.entrants.values())[cap_of(event.settings) :]


def seeded_field(draft: Draft) -> list[Entrant]:
    """Those who would play if it started now, first seed first."""
    event, settings = draft.event, draft.event.settings
    come = [e for e in event.entrants.values() if e.checked_in or not settings.check_in_minutes]
    field = come[: cap_of(settings)]
    if settings.seeding == "lot":
        secrets.SystemRandom().shuffle(field)
    elif settings.seeding == "hand":
        field.sort(key=lambda entrant: (entrant.seed is None, entrant.seed))
    else:
        skills = draft.skills([member for entrant in field for member in entrant.members])
        field.sort(key=lambda e: -fmean([skills[m] for m in e.members[: event.team_size]] or [0]))
    return field


def check_organizer(event: Event, player: Player) -> None:
    if not event.is_run_by(player):
        raise Refused("forbidden", "Only this event's organizers and admins can do that.")


def _own(event: Event, player: Player) -> Entrant:
    entrant = event.entrant_of(player.id)
    if entrant is None:
        raise Refused("not_found", "You have not signed up for this event.")
    return entrant


def _names(event: Event) -> dict[str, Entrant]:
    return {folded(entrant.name): entrant for entrant in event.entrants.values()}


def _team_with(event: Event, code: str, name: str | None) -> Entrant:
    team = next((e for e in event.entrants.values() if e.code and e.code == code_in(code)), None)
    if team is None:
        raise Refused("not_found", "No team has that code. Ask your captain for the latest one.")
    if name and folded(name) != folded(team.name):
        raise Refused("bad_request", f"That is the code of {team.name}, not of {name}.")
    return team


def _team_for(draft: Draft, player: Player, typed: str | None, *, invited: bool) -> Entrant:
    event, teams = draft.event, _names(draft.event)
    if typed is None:
        closed: set[str] = set()
        if contest := event.contest:  # Nobody joins a team for what it has already won.
            closed = contest.out.union(*(pairing.known for pairing in contest.pairings))
        for team in event.entrants.values():
            if team.pickup and len(team.members) < event.team_size and team.id not in closed:
                return team
        name = f"Team {player.name}"[:LONGEST_NAME]
        while folded(name) in teams:
            name = f"Team {event.next_serial()}"
    else:
        name = clean_name(typed)
    if (named := teams.get(folded(name))) is None:
        new = Entrant(f"team_{event.next_serial()}", name, [], player.id, pickup=typed is None)
        return _enter(draft, new)
    if event.contest or not named.members:
        raise Refused("forbidden", f"Only an organizer can add a player to {named.name} now.")
    if not invited:
        raise Refused(
            "forbidden",
            f"There is already a team named {named.name}. To join it, ask its captain for the team"
            " code. To start your own, choose another name.",
        )
    if len(named.members) >= event.team_size + event.settings.substitutes:
        raise Refused("room_full", f"{named.name} is full, with {len(named.members)} players.")
    return named


def _enter(draft: Draft, entrant: Entrant) -> Entrant:
    event, cap = draft.event, cap_of(draft.event.settings)
    if contest := event.contest:
        swiss = contest.shape.format == "swiss" and event.settings.late_entry
        if not swiss or contest.table[-1].round >= contest.table_rounds:
            raise Refused("bad_request", "The event has started, and takes no more entrants.")
        if len(contest.seeds) >= cap:
            raise Refused("room_full", f"The event is full, with {cap} entrants.")
        contest.seeds.append(entrant.id)
    elif len(event.entrants) >= cap + LONGEST_WAITING_LIST:
        raise Refused("room_full", "The event and its waiting list are full.")
    event.entrants[entrant.id] = entrant
    return entrant


def _return(draft: Draft, player: Player, entrant: Entrant) -> None:
    contest = draft.event.contest
    if contest is None or entrant.id not in contest.out:
        return
    if entrant.id in contest.disqualified:
        raise Refused("forbidden", f"{entrant.name} was disqualified.")
    if contest.bracket:
        raise Refused("bad_request", "There is no way back into a bracket.")
    contest.withdrawn.remove(entrant.id)
    draft.note(player, "return", f"{entrant.name} returned.")
