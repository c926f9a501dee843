"""Small seasons for tests, and a run that is played by its labels."""

import json
from random import Random

from support.battles import shipped
from trialmaster.episodes.checking import check_files
from trialmaster.episodes.shipped import with_only
from trialmaster.modes.dice import Dice, DiceState
from trialmaster.modes.match import Answer, Seat, Setup
from trialmaster.modes.sole_survivor.run import Run

CARDS = ["gatewarden", "fowler", "lamplighter", "ferryman"]
BALLOT = {"death": {"by": "ballot", "skill": "agility", "difs": 50, "text": "{victim} is gone."}}
OUT = {"ending": "out"}
PIT = {
    "maps": {
        "pit": {
            "name": "Pit",
            "terrain": "....\n....\n....\n....",
            "starts": {"party": ["a1", "a2", "a3", "a4"], "monsters": ["d2"]},
        }
    },
    "encounters": {"boar": {"map": "pit", "monsters": ["sand-boar"], "rounds": 30}},
}


def episode(scenes, **more):
    return {"title": "Part", "rating": 3, "cards": CARDS, "scenes": scenes, **more}


def vote(*ways):
    """Each way is a scene's id, which is also its label, or a whole option."""
    options = [{"go": way} if isinstance(way, str) else way for way in ways]
    return {"vote": [{"say": option["go"], **option} for option in options]}


def draft(first=None, second=None, escape=None, **sections):
    """A season for two or three, as one file. Two players skip `second`."""
    doom = {"ending": "dead", "after": 6}
    season = {
        "format": 1,
        "id": "tale",
        "title": "Story",
        "version": 1,
        "ruleset": "d100",
        "party": {"least": 2, "most": 3},
        "order": {"first": 2, "second": 3},
        "escape": "last",
        "episodes": {
            "first": episode(first or {"end": BALLOT}),
            "second": episode(second or {"end": BALLOT}),
            "last": episode(escape or {"end": OUT}, doom=doom),
        },
        "endings": {
            "out": {"title": "Out", "text": "Air.", "escaped": True},
            "dead": {"title": "Dead", "text": "Dark.", "escaped": False},
        },
        **sections,
    }
    return {"season.yaml": json.dumps(season, indent=1).encode()}


def unlocks(**kinds):
    """Each is a kind, or a whole unlock without its name."""
    full = {key: {"kind": kind} if isinstance(kind, str) else kind for key, kind in kinds.items()}
    return {key: {"name": key.title(), **unlock} for key, unlock in full.items()}


def checked(files):
    return check_files(files, shipped())


def texts(files):
    return {name: data.decode() for name, data in files.items()}


async def take(peer, kind, target=None):
    await peer.until(lambda: peer.prompt and any(o["kind"] == kind for o in peer.prompt["options"]))
    request = peer.answer([option["kind"] for option in peer.prompt["options"]].index(kind), target)
    await peer.ok("act", **request)
    return request


async def draft_cards(peers):
    for number, peer in enumerate(peers):
        await peer.until(lambda peer=peer: peer.prompt)
        await peer.ok("act", **peer.answer(number))


class Party:
    """Ann, Bo and Cy, past the first draft. `bots` names those of them who are bots."""

    def __init__(self, files, bots="", seed=1):
        self.library = with_only(shipped(), check_files(files, shipped(), prove=False).sound())
        people = zip(("Ann", "Bo", "Cy"), ("she", "he", "they"), strict=True)
        seats = tuple(Seat(n, n, "party", bot=n in bots, pronouns=p) for n, p in people)
        dice = Dice(DiceState(Random(seed).randbytes(32).hex()))
        self.run = Run(Setup("d100", seats, {"season": "tale"}), self.library, dice)
        self.state, self.log = self.run.state, []
        self.draft()

    def draft(self):
        for player, card in zip(list(self.state.living), CARDS, strict=False):
            self.run.answer(player, Answer(card))

    def labels(self, player):
        return [option.label for option in self.run.prompts[player].options]

    def pick(self, player, label, target=None):
        option = self.run.prompts[player].options[self.labels(player).index(label)]
        self.run.answer(player, Answer(option.key, target))

    def all_pick(self, label):
        for player in list(self.run.prompts):
            self.pick(player, label)

    def time_out(self):
        for player in list(self.run.prompts):
            self.run.timeout(player)

    def name(self, victim):
        for player in list(self.run.prompts):
            if player == victim:
                self.run.timeout(player)
            else:
                self.pick(player, "Name", victim)

    def events_of(self, kind):
        self.log += self.run.take_events()
        return [event for event, _ in self.log if event["type"] == kind]

    def told(self, viewer):
        """All that this player has read."""
        self.log += self.run.take_events()
        return "\n".join(event["text"] for event, to in self.log if to is None or viewer in to)

    def set_life(self, **lives):
        field = self.run.story.combat
        for player, life in lives.items():
            field.rules.set_health(field.party[player], life)


SQUARE = b'<svg xmlns="http://www.w3.org/2000/svg"><script>window.ran = 1</script></svg>'


def write_season(folder, files):
    folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder
