"""The story as its viewers see it."""

from collections.abc import Iterable

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.story import GraveView, MemberView, StoryView, UnlockView
from trialmaster.client_sdk.protocol.views import SceneView
from trialmaster.modes.match import Answer, Prompt
from trialmaster.modes.sole_survivor.state import Grave
from trialmaster.modes.sole_survivor.story import Story


def scene_view(story: Story) -> SceneView:
    page, episode = story.state.page, story.episode
    text = "\n\n".join(passage["text"] for passage in page)
    usual = f"Challenge rating {episode.rating}." if story.state.stage == "draft" else ""
    titles = [passage["title"] for passage in page if passage["title"]]
    return {"title": titles[-1] if titles else episode.title, "text": text or usual}


def story_view(story: Story, waiting: Iterable[PlayerId]) -> StoryView:
    """What everybody may see."""
    state, season, episode = story.state, story.season, story.episode
    ended = story.match.outcome is not None
    view: StoryView = {
        "season": {"id": season.id, "title": season.title, "version": season.version},
        "episode": {
            "title": episode.title,
            "number": story.bill.index(story.key) + 1,
            "of": len(story.bill),
            "rating": episode.rating,
            "escape": story.escaping,
        },
        "stage": "ended" if ended else state.stage,
        "doom": {"now": min(state.doom, episode.doom.length), "max": episode.doom.length},
        "party": {player: _member(story, player) for player in story.match.seats},
        "clues": _unlocks(story, state.shared),
        "boneyard": [_grave(story, grave, ended=ended) for grave in state.graves],
        "waiting": list(waiting),
    }
    if compass := story.compass():
        places = state.bearings._replace(cooling=0).ways(compass, state.scene)
        view["compass"] = {
            "range": compass.range,
            "cooldown": state.bearings.cooling,
            "places": [story.place_name(place) for place in places],
        }
    if state.ending:
        ending = season.endings[state.ending]
        view["ending"] = {
            "id": state.ending,
            "title": story.words(ending.title),
            "escaped": ending.escaped,
        }
    return view


def secrets_view(story: Story, players: Iterable[PlayerId]) -> dict[str, UnlockView]:
    holdings = story.state.holdings
    return _unlocks(story, (k for p in players for k in holdings[p] if story.is_unseen(k, p)))


def answer_view(story: Story, prompt: Prompt, answer: Answer) -> str:
    """An option can go meanwhile, as when the item that it needs is used up."""
    label = next((option.label for option in prompt.options if option.key == answer.key), "")
    return f"{label} {story.name(PlayerId(answer.target))}" if answer.target else label


def _unlocks(story: Story, keys: Iterable[str]) -> dict[str, UnlockView]:
    unlocks = {key: story.season.unlocks[key] for key in keys}
    return {key: {"kind": u.kind, "name": u.name, "text": u.text} for key, u in unlocks.items()}


def _member(story: Story, player: PlayerId) -> MemberView:
    state = story.state
    keys = (
        key
        for key in state.holdings[player]
        if story.season.unlocks[key].kind != "secret" and not story.is_unseen(key, player)
    )
    member: MemberView = {"ghost": player not in state.living, "holds": _unlocks(story, keys)}
    if player in state.drafted:
        member["card"] = story.book.cards[state.cards[player]].name
        member["sheet"] = story.sheet_of(state.cards[player])
        if image := story.season.picture(story.season.card_images.get(state.cards[player])):
            member["image"] = image
    return member


def _grave(story: Story, grave: Grave, *, ended: bool) -> GraveView:
    shown: GraveView = {
        "player": grave.player,
        "card": story.book.cards[grave.card].name,
        "episode": story.season.episodes[grave.episode].title,
        "by": grave.by,
        "text": grave.text,
        "carried": [story.season.unlocks[key].name for key in grave.carried],
    }
    return {**shown, "votes": dict(grave.votes)} if ended else shown
