"""Telling a story's texts: to all, and to one player alone."""

from typing import cast

from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.modes.match import REPLAY, Match
from trialmaster.modes.sole_survivor.facts import PUBLIC, StoryFacts, Viewpoint
from trialmaster.modes.sole_survivor.party_combat import PartyCombat
from trialmaster.modes.sole_survivor.script import Image, Passage, Season, Text, paragraphs
from trialmaster.modes.sole_survivor.state import RunState
from trialmaster.modes.sole_survivor.wording import Wording


class Narrator(StoryFacts):
    def __init__(self, match: Match, state: RunState, season: Season) -> None:
        super().__init__(match, state, season)
        self.combat = PartyCombat(self)

    def life(self, player: PlayerId) -> int:
        fights = player in self.combat.party and player in self.state.living
        return self.combat.life(player) if fights else 0

    def title(self, scene: str) -> str:
        return self.words(self.episode.scenes[scene].title or scene.replace("-", " "))

    def place_name(self, scene: str) -> str:
        title = self.title(scene)
        return title if self.episode.scenes[scene].title else title.title()

    def words(self, text: Text, view: Viewpoint = PUBLIC) -> str:
        """Without the paragraphs that are for some players alone."""
        return self._wording(text, view).text

    def narrate(
        self,
        text: Text,
        title: str = "",
        kind: str = "narration",
        image: str | Image | None = None,
        *,
        secret_if_empty: bool = False,
        **more: object,
    ) -> None:
        wording = self._wording(text, PUBLIC)
        if picture := self.season.picture(image):
            more["image"] = picture
        if wording.text:
            self.state.page.append({"title": title, "text": wording.text})
        if wording.text or more:
            to = PlayerId(REPLAY) if secret_if_empty and not wording.text else NO_PLAYER
            self.emit(kind, wording.text or title, to, title=title, **more, **_rich(wording))
        self._whisper(text, PUBLIC)

    def tell(self, text: Text, view: Viewpoint) -> None:
        """To the player of this viewpoint alone."""
        self._emit_to(view.player, self._wording(text, view))
        self._whisper(text, view)

    def _wording(self, text: Text, view: Viewpoint) -> Wording:
        said = (p for p in paragraphs(text) if p.to is None and self.allows(p.when, view))
        return Wording(self, said, view)

    def _whisper(self, text: Text, view: Viewpoint) -> None:
        private = [passage for passage in paragraphs(text) if passage.to]
        for player in self.match.seats if private else ():
            own = view._replace(player=player)
            said = [p for p in private if self._is_for(p, own) and self.allows(p.when, own)]
            self._emit_to(player, Wording(self, said, own))

    def _is_for(self, passage: Passage, view: Viewpoint) -> bool:
        if view.player in self.state.dead:
            return passage.to == "ghosts"
        return passage.to in (
            "each",
            "actor" if view.player == self.person("actor", view) else "others",
        )

    def _emit_to(self, player: PlayerId, wording: Wording) -> None:
        if wording.text:
            event = {"type": "narration", "text": wording.text, "to": player, **_rich(wording)}
            self.match.emit(cast(GameEvent, event), (player,))


def _rich(wording: Wording) -> dict[str, object]:
    found = wording.paragraphs()
    return {"paragraphs": found} if found else {}
