"""The terminal's leaderboards, profiles and match history."""

from datetime import datetime

from trialmaster.client_sdk.client import Client
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.standings import BoardEntry, PastMatch
from trialmaster.client_sdk.terminal.screen import Screen


async def browse(screen: Screen, client: Client) -> None:
    labels = ["Your profile and matches", "Somebody else's", "Leaderboards", "Back"]
    match await screen.choose("Which", labels):
        case 0:
            await _profile(screen, client, client.player)
        case 1 if who := await screen.ask("Their account's name, or their id"):
            await _profile(screen, client, who)
        case 2:
            await _leaderboard(screen, client)


async def _leaderboard(screen: Screen, client: Client) -> None:
    boards = await client.lobby.boards()
    board = list(boards)[await screen.choose("Which board", list(boards.values()))]
    screen.say(f"\n{boards[board]}", "bold")
    after = None
    while True:
        page = await client.lobby.leaderboard(board, after=after)
        for entry in page.entries:
            screen.say(_entry(entry), "bold" if entry == page.me else "")
        if not page.entries:
            screen.say("Nobody is on it yet.")
        elif page.me and page.me not in page.entries:
            screen.say(f"You are in place {page.me.place}, with {page.me.score}.", "bold")
        if not (after := page.next) or not await screen.confirm("More?"):
            return


def _entry(entry: BoardEntry) -> str:
    marks = " (guest)" * entry.guest + " (new, so placed last for a day)" * entry.provisional
    return f"{entry.place:>5}. {entry.score:>7}  {entry.name}{marks}"


async def _profile(screen: Screen, client: Client, who: str) -> None:
    profile, catalog = await client.lobby.profile(who), await client.catalog()
    names = {each["id"]: each["name"] for each in catalog["modes"] + catalog["rulesets"]}
    standing = "guest" if profile.guest else profile.role
    name = ", ".join(filter(None, (profile.name, profile.title)))
    screen.say(f"\n{name} ({standing}, {profile.player})", "bold")
    for fact in profile.facts:
        screen.say(f"  {fact.label}: {fact.text}")
    earned = [each.name for each in profile.achievements if each.earned]
    if earned:
        count = f"{len(earned)} of {len(profile.achievements)}"
        screen.say(f"  Achievements, {count}: {', '.join(earned)}")
    for ruleset, rating in profile.ratings.items():
        screen.say(f"  Rating in {names.get(ruleset, ruleset)}: {rating.rating}")
    for mode, tally in profile.modes.items():
        screen.say(f"  {names.get(mode, mode)}: won {tally.won} of {tally.played}")
    after = None
    while True:
        page = await client.lobby.history(profile.player, after=after)
        lines = [_match(past, profile.player, names) for past in page.matches]
        screen.say("\n".join(lines) or "No matches yet.")
        if not (after := page.next) or not await screen.confirm("More?"):
            return


def _match(past: PastMatch, player: PlayerId, names: dict[str, str]) -> str:
    team = past.seats[player]["team"] if player in past.seats else None
    rivals = ", ".join(seat["name"] for seat in past.seats.values() if seat["team"] != team)
    line = f"{datetime.fromtimestamp(past.ended / 1000):%Y-%m-%d %H:%M}  "
    line += f"{'Won ' if past.won else 'Lost'}  {names.get(past.mode, past.mode)}"
    line += f" against {rivals}" if rivals else ""
    line += f", {past.points} {past.currency.title()}" if past.currency and past.points else ""
    return line + (f", rating {past.rating.after - past.rating.before:+}" if past.rating else "")
