"""Counting a story's votes, and saying how they were counted."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.modes.sole_survivor.facts import StoryFacts, listing

Voted = TypeVar("Voted", bound=str)
Voters = dict[str, Sequence[PlayerId]]
"""Groups by their names. Each breaks the tie that the one before it left."""


class Tally(NamedTuple, Generic[Voted]):
    winner: Voted
    text: str
    disputed: bool


def count(
    story: StoryFacts, votes: Mapping[PlayerId, str], labels: Mapping[Voted, str], voters: Voters
) -> Tally[Voted]:
    """It may roll for a last tie, so emit the text next."""
    among, said, disputed = list(labels), [], False
    for name, group in voters.items():
        tally = Counter(votes[voter] for voter in group if votes.get(voter) in among)
        if not tally:
            continue
        # In the order of the options, since that of the votes would tell who cast them.
        counted = ", ".join(f"{labels[each]} {tally[each]}" for each in among if tally[each])
        said.append(f"{name}: {counted}.")
        disputed |= len(tally) > 1
        among = [each for each in among if tally[each] == max(tally.values())]
        if len(among) == 1:
            break
        said.append(f"That is a tie between {listing([labels[each] for each in among])}.")
    winner = story.lot(among)
    if len(among) > 1:
        said.append(f"{'The' if said else 'Nobody votes, so the'} dice pick {labels[winner]}.")
    return Tally(winner, " ".join(said), disputed or len(among) > 1)


def party_voters(story: StoryFacts) -> Voters:
    """Bots do not outvote the people whose story it is."""
    living, (people, bots) = story.people(story.state.living), ghost_voters(story).items()
    living_bots = [player for player in story.state.living if player not in living]
    return dict([("The votes", living), people, ("The bots", living_bots), bots])


def ghost_voters(story: StoryFacts) -> Voters:
    people = story.people(story.state.dead)
    bots = [ghost for ghost in story.state.dead if ghost not in people]
    return {"The ghosts": people, "The bots' ghosts": bots}
