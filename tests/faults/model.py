"""Judges what clients heard against what the servers remember at the end.

It is written from the protocol's documents, and imports nothing of Trialmaster. In the Arena
nothing is hidden, so a player's `seq` is also the replay's. Elsewhere a player sees a part of it.
"""

import hashlib
import hmac
import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

EXPECTED_REFUSALS = {
    ("act", "stale_prompt"),
    ("vendor.buy", "insufficient_points"),
    ("replay.share", "bad_request"),
    *((f"gm.{ruling}", "bad_request") for ruling in ("narrate", "roll", "add")),
}
PLAYED_OUT = {"objective", "round_limit", "conceded"}
CURRENCIES = "honor", "valor", "auctorati"
SECRET = re.compile(r"Only (Guest \d+|the GM) may read")


@dataclass
class Evidence:
    log: list
    """In the order heard: `player`, a `push` or else a `request` and its `reply`, and whether it
    came `late`, on a connection that the player had given up."""
    prices: dict
    in_doubt: dict
    """How many requests of each type had to be sent again."""
    replays: dict = field(default_factory=dict)
    players: dict = field(default_factory=dict)
    """Each one's `name`, points, `things` and finished `rooms` at the end."""
    budget: dict = field(default_factory=dict)
    stranded: list = field(default_factory=list)
    """Seats that players still had, when they knew of none."""

    def acknowledged(self, kind):
        return [
            (entry["player"], entry["request"], entry["reply"])
            for entry in self.log
            if "reply" in entry and entry["reply"]["type"] == "ok"
            if entry["request"]["type"] == kind
        ]

    def once_each(self, kind):
        """The first reply to each key."""
        return list({each[1]["key"]: each for each in reversed(self.acknowledged(kind))}.values())

    def events(self, room):
        updates = self.replays[room]["updates"] if self.replays.get(room) else []
        return [event for update in updates for event in update["events"]]

    def mode(self, room):
        return (self.replays.get(room) or {}).get("mode")

    def game_master(self, room):
        first = self.replays[room]["updates"][0]["view"] if self.replays.get(room) else {}
        return first.get("game_master", {}).get("player")

    def ending(self, room):
        return next((event for event in self.events(room) if event["type"] == "ended"), {})


class Breach(NamedTuple):
    rule: str
    text: str


def judge(evidence):
    rules = histories, dice, endings, rulings, secrets, brackets, holdings
    return judge_log(evidence) + _breaches(rules, evidence)


def judge_log(evidence):
    """By the rules that need nothing but what was heard."""
    return _breaches((refusals, order, answers, keys), evidence)


def _breaches(rules, evidence):
    return [Breach(rule.__name__, text) for rule in rules for text in rule(evidence)]


def refusals(evidence):
    """A sound request is never refused for good."""
    for entry in evidence.log:
        if entry.get("reply", {}).get("type") == "error":
            kind, code = entry["request"]["type"], entry["reply"]["code"]
            if code != "unavailable" and (kind, code) not in EXPECTED_REFUSALS:
                yield f"{entry['player']} sent {entry['request']} and got {entry['reply']}."


def order(evidence):
    """For a player, a room neither goes back nor skips an update."""
    latest = {}
    for entry in evidence.log:
        if "seq" in entry.get("push", ()) and not entry["late"]:
            push, seat = entry["push"], (entry["player"], entry["push"]["room"])
            before, latest[seat] = latest.get(seat, 0), push["seq"]
            if push["seq"] < before or (push["type"] == "update" and push["seq"] != before + 1):
                yield f"{seat} got {push['type']} {push['seq']} after {before}."


def answers(evidence):
    """An acknowledged answer is never asked for again, and is acknowledged ever after."""
    given = set()
    for entry in evidence.log:
        if entry["late"]:
            continue
        if "seq" in (push := entry.get("push", ())):
            if (asked := (entry["player"], push["room"], push["prompt"])) in given:
                yield f"{asked} was answered, and is open again at {push['seq']}."
        elif (request := entry.get("request", {})).get("type") == "act":
            asked = entry["player"], request["room"], request["prompt"]
            if entry["reply"]["type"] == "ok":
                given.add(asked)
            elif asked in given and entry["reply"]["code"] != "unavailable":
                yield f"{asked} was answered, and is now refused: {entry['reply']['code']}."


def histories(evidence):
    """All that anyone was shown, by any server at any time, is in the room's one replay."""
    shown = defaultdict(list)
    for entry in evidence.log:
        if "seq" in entry.get("push", ()):
            shown[entry["push"]["room"]].append((entry["player"], entry["push"]))
    for room, pushes in shown.items():
        if not evidence.replays.get(room):
            yield f"{room} was played, and has no replay."
            continue
        if evidence.mode(room) != "arena":
            yield from _partial_histories(room, pushes, evidence.events(room))
            continue
        steps = evidence.replays[room]["updates"]
        views = [steps[0]["view"]]
        for step in steps[1:]:
            views.append(_patched(views[-1], step["patch"]))
        for player, push in pushes:
            if not _is_in(push, steps, views):
                yield f"{player} saw a {push['type']} {push['seq']} that {room}'s replay lacks."


def _partial_histories(room, pushes, whole):
    updates = defaultdict(dict)
    for player, push in pushes:
        if push["type"] == "update":
            if updates[player].setdefault(push["seq"], push) != push:
                yield f"{player} was sent two updates {push['seq']} of {room}."
        elif not _is_among(push["events"], whole):
            yield f"{player} saw a snapshot {push['seq']} that {room}'s replay lacks."
    for player, by_seq in updates.items():
        if not _is_among([e for seq in sorted(by_seq) for e in by_seq[seq]["events"]], whole):
            yield f"{player} saw updates that {room}'s replay lacks."


def _is_among(events, whole):
    """In the same order."""
    rest = iter(whole)
    return all(event in rest for event in events)


def _is_in(push, steps, views):
    seq, events = push["seq"], push["events"]
    if seq > len(steps):
        return False
    if push["type"] == "update":
        return (events, push["patch"]) == (steps[seq - 1]["events"], steps[seq - 1].get("patch"))
    so_far = [event for step in steps[:seq] for event in step["events"]]
    return push["view"] == views[seq - 1] and events == so_far[len(so_far) - len(events) :]


def _patched(target, patch):
    """RFC 7396."""
    if not isinstance(patch, dict):
        return patch
    target = target if isinstance(target, dict) else {}
    changed = {name: _patched(target.get(name), value) for name, value in patch.items()}
    return {name: value for name, value in (target | changed).items() if value is not None}


def dice(evidence):
    """Every roll follows from the seed that was promised and the nonces that were sent."""
    nonces = defaultdict(dict)
    for player, request, _ in evidence.acknowledged("act"):
        nonces[request["room"]].setdefault(player, request["nonce"])
    for room, replay in evidence.replays.items():
        if not replay:
            continue
        seed = bytes.fromhex(replay["dice"]["seed"])
        if hashlib.sha256(seed).hexdigest() != replay["updates"][0]["view"]["dice"]["commitment"]:
            yield f"{room}'s seed is not the one that was promised."
        mixed = nonces[room]
        if evidence.game_master(room):  # They may roll before every player has answered.
            mixed = {player: mixed.get(player) for player in replay["dice"]["nonces"]}
        lines = "".join(f"{player}={nonce}\n" for player, nonce in sorted(mixed.items()))
        key = hmac.digest(seed, lines.encode(), "sha256")
        rolled = [die for event in evidence.events(room) for die in event.get("dice", [])]
        if rolled != [[sides, _face(key, n, sides)] for n, (sides, _) in enumerate(rolled)]:
            yield f"{room}'s rolls do not follow from its seed and its players' nonces."


def _face(key, number, sides):
    for attempt in count():
        drawn = int.from_bytes(hmac.digest(key, f"{number}:{attempt}".encode(), "sha256")[:4])
        if drawn < 2**32 - 2**32 % sides:
            break
    return drawn % sides + 1


def endings(evidence):
    """A fault ends no match, and runs out no clock. A concession counts once."""
    for player, room in evidence.stranded:
        yield f"{player} was still seated in {room} after the last match."
    for room in filter(evidence.replays.get, evidence.replays):
        events = evidence.events(room)
        reason = evidence.ending(room).get("reason")
        if reason not in PLAYED_OUT and not (reason == "called_off" and evidence.game_master(room)):
            yield f"{room} ended as {reason}."
        if any(event["type"] == "timeout" for event in events):
            yield f"A clock ran out in {room}."
    for player, request, _ in evidence.acknowledged("room.leave"):
        events = evidence.events(request["room"])
        left = [event["player"] for event in events if event["type"] == "left"]
        # Another's concession may have let the match end first.
        if not (left or evidence.game_master(request["room"])) or left.count(player) > 1:
            yield f"{player} conceded {request['room']}, whose replay has {left} leaving."


def keys(evidence):
    """The same key gives the same reply."""
    first = {}
    for entry in evidence.log:
        if "key" in entry.get("request", ()) and entry["reply"]["type"] == "ok":
            reply = first.setdefault((entry["player"], entry["request"]["key"]), entry["reply"])
            if reply != entry["reply"]:
                yield f"{entry['request']} gave {reply}, and then {entry['reply']}."


def rulings(evidence):
    """Each acknowledged narration is told exactly once."""
    for _, request, _ in evidence.once_each("gm.narrate"):
        told = [event["text"] for event in evidence.events(request["room"])].count(request["text"])
        if told != 1:
            yield f"{request} is told {told} times."


def secrets(evidence):
    """No seed shows before the end, and what is for one viewer reaches no other but the GM."""
    for entry in evidence.log:
        if "seq" not in (push := entry.get("push", ())):
            continue
        player, text = entry["player"], json.dumps(push)
        shown = push.get("view") or push.get("patch") or {}
        if "seed" in (shown.get("dice") or {}) and shown.get("status") != "ended":
            yield f"{player} saw the seed of {push['room']} at {push['seq']}."
        if player == evidence.game_master(push["room"]):
            continue
        if others := set(SECRET.findall(text)) - {evidence.players[player]["name"]}:
            yield f"{player} read what was for {others}, in {push['room']} at {push['seq']}."
        if any(event.get("secret") for event in push["events"]):
            yield f"{player} saw a secret roll in {push['room']} at {push['seq']}."


def brackets(evidence):
    """An event opens one room for each match, and goes by how that room ended."""
    called = defaultdict(set)
    for entry in evidence.log:
        if entry.get("push", {}).get("type") == "seated":
            called[entry["push"]["event"]].add(entry["push"]["room"])
    entered = defaultdict(set)
    for player, request, _ in evidence.acknowledged("event.register"):
        entered[request["event"]].add(player)
    for event in entered.keys() - _events(evidence).keys():
        yield f"{event} never ended."
    for event, (_, view) in _events(evidence).items():
        rooms = sorted(match.get("room", "no room") for match in view["matches"])
        if rooms != sorted(called[event]):
            yield f"{event} called players to {sorted(called[event])}, but counts {rooms}."
        if {standing["entrant"] for standing in view["standings"]} != entered[event]:
            yield f"{event}'s standings are not of those who entered."
        for match in view["matches"]:
            if [match["winner"]] != evidence.ending(match.get("room")).get("winners"):
                yield f"{event} gives {match['id']} to one who did not win its room."


def _events(evidence):
    """Each one's prizes, and how it stood at its end."""
    views = evidence.acknowledged("event.get")
    ended = {request["event"]: view for _, request, view in views if view["status"] == "ended"}
    return {
        reply["event"]: (request["prizes"], ended[reply["event"]])
        for _, request, reply in evidence.once_each("event.create")
        if reply["event"] in ended
    }


def holdings(evidence):
    """Each grant, award, prize and purchase counts exactly once."""
    points, things, rooms = Counter(), defaultdict(list), defaultdict(list)
    budget = sum(request["amount"] for _, request, _ in evidence.once_each("event.grant"))
    for _, request, _ in evidence.once_each("ledger.grant"):
        points[request["player"], "valor"] += request["amount"]
    for player, request, reply in evidence.once_each("vendor.buy"):
        points[player, "valor"] -= evidence.prices[request["item"]]
        things[player] += [thing["id"] for thing in reply["things"]]
    for room in evidence.replays:
        for player, award in evidence.ending(room).get("awards", {}).items():
            points.update({(player, currency): amount for currency, amount in award.items()})
    for player, request, _ in evidence.acknowledged("room.join"):
        rooms[player].append(request["room"])
    for (first, second), view in _events(evidence).values():
        final = max(view["matches"], key=lambda match: match["round"])
        budget -= first + second
        for player in final["entrants"]:
            points[player, "valor"] += first if player == final["winner"] else second
    for player, held in evidence.players.items():
        for currency in CURRENCIES:
            if held[currency] != (due := points[player, currency]):
                yield f"{player} has {held[currency]} {currency}, and should have {due}."
        for what, due in (("things", things[player]), ("rooms", set(rooms[player]))):
            if sorted(held[what]) != sorted(due):
                yield f"{player} has {len(held[what])} {what}, and not the {len(due)} acknowledged."
    if evidence.budget["valor"] != budget:
        yield f"The prize budget is {evidence.budget['valor']}, and should be {budget}."


def summary(evidence):
    acts = {
        (p, request["room"], request["prompt"]) for p, request, _ in evidence.acknowledged("act")
    }
    events = [event for room in evidence.replays for event in evidence.events(room)]
    return {
        "actions": len(acts),
        "dice": sum(len(event.get("dice", [])) for event in events),
        **Counter(map(evidence.mode, evidence.replays)),
        "secrets": sum(bool(SECRET.search(e["text"]) or e.get("secret")) for e in events),
        "purchases": len(evidence.once_each("vendor.buy")),
        "events": len(_events(evidence)),
    }
