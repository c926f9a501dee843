"""A story's text as it reads now."""

import re
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import get_args

from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.story import Paragraph, Pronouns
from trialmaster.modes.sole_survivor.conditions import BadCondition, Constant, Fact, parse
from trialmaster.modes.sole_survivor.facts import StoryFacts, Viewpoint
from trialmaster.modes.sole_survivor.script import Passage
from trialmaster.modes.sole_survivor.template import (
    PRONOUNS,
    VERBS,
    Conditional,
    Name,
    Part,
    Template,
    Variation,
    person_tag,
    template_of,
)

# An author's text holds no control character, so these can mark places in it.
_ASTERISK, _NOTHING = "\x00", "\x01"
_EMPHASIS = re.compile(r"(?<![\w*])\*(?=[^\s*])([^*]*[^\s*])\*(?![\w*])")
_GAP = re.compile(f" {_NOTHING}+(?=[ .,;:!?]|$)|^{_NOTHING}+ |{_NOTHING}")


class Wording:
    """One text. A pronoun in it is for whom it named last, and a verb agrees with its subject."""

    def __init__(self, facts: StoryFacts, passages: Iterable[Passage], view: Viewpoint) -> None:
        self._facts, self._view = facts, view
        self._subject, self._plural = facts.person("actor", view), False
        self._said = [
            (self._filled(passage.speaker or ""), self._filled(passage.text.strip()))
            for passage in passages
        ]
        lines = (f"{speaker}: {text}" if speaker else text for speaker, text in self._said if text)
        self.text = _unmasked("\n\n".join(lines))

    def paragraphs(self) -> list[Paragraph] | None:
        """None if the text says it all."""
        found: list[Paragraph] = []
        for speaker, text in self._said:
            for part in re.split(r"\n\s*\n", text) if text else ():
                found.append({"spans": list(map(_unmasked, _EMPHASIS.split(part)))})
                if speaker:
                    found[-1]["speaker"] = _unmasked(speaker)
        return found if any(each["spans"][1:] or "speaker" in each for each in found) else None

    def _filled(self, text: str) -> str:
        return _GAP.sub("", self._joined(template_of(text))) if "{" in text else text

    def _joined(self, template: Template) -> str:
        return "".join(map(self._part, template))

    def _part(self, part: Part) -> str:
        match part:
            case Name(name):
                return self._named(name).replace("*", _ASTERISK)
            case Conditional(when, texts):
                chosen = texts[:1] if self._facts.allows(when, self._view) else texts[1:2]
                return "".join(map(self._joined, chosen)) or _NOTHING
            case Variation():
                return self._joined(self._variant(part)) or _NOTHING
        return part

    def _variant(self, variation: Variation) -> Template:
        """It rolls no die, since a label must read the same each time that it is drawn."""
        state, texts = self._facts.state, variation.texts
        visit = max(1, self._facts.visits(state.scene))
        if variation.order == "~":
            drawn = zlib.crc32(f"{state.variation} {state.scene} {visit} {texts}".encode())
            return texts[(drawn >> 8) % len(texts)]
        return texts[(visit - 1) % len(texts) if variation.order else min(visit, len(texts)) - 1]

    def _named(self, name: str) -> str:
        facts, state, season = self._facts, self._facts.state, self._facts.season
        declared = name in season.variables or name in season.player_variables
        if not declared and (tag := person_tag(name)):
            return self._about(*tag)
        if name in ("living", "ghosts"):
            ghosts = state.dead[: len(facts.bill) - 1]
            return self._names(state.living if name == "living" else ghosts)
        if name.startswith("holder "):
            key = name.removeprefix("holder ").strip()
            holders = [player for player, held in state.holdings.items() if key in held]
            return self._names([p for p in holders if p in state.living] or holders)
        with suppress(BadCondition):
            formula = parse(name, season)
            value = facts.value(formula, self._view)
            if value is not None and name.strip() and not isinstance(formula, Constant):
                variables = season.all_variables
                flag = isinstance(formula, Fact) and variables.get(formula.name) == "flag"
                return ("no", "yes")[int(value)] if flag else str(value)
        return f"{{{name}}}"  # 0.1.0 did not check titles.

    def _names(self, players: Sequence[PlayerId]) -> str:
        self._subject = players[0] if len(players) == 1 else NO_PLAYER
        self._plural = len(players) > 1
        return self._facts.names_of(players)

    def _about(self, who: str, word: str) -> str:
        facts = self._facts
        if word in VERBS:
            return ("" if word == VERBS[word] else word) if self._plural else VERBS[word]
        self._subject = player = facts.person(who, self._view) if who else self._subject
        if word == "name":
            return self._names([player] if player else [])
        if word == "card":
            card = facts.state.cards.get(player)
            return facts.book.cards[card].name if card else "nobody"
        pronouns = facts.match.seats[player].pronouns if player else "they"
        said = PRONOUNS[word.lower()][get_args(Pronouns).index(pronouns)]
        self._plural = pronouns == "they" if word.lower() == "they" else self._plural
        return said.capitalize() if word[0].isupper() else said


def _unmasked(text: str) -> str:
    return text.replace(_ASTERISK, "*")
