"""Whether everything that a season names exists, and is used as what it is."""

from collections.abc import Iterator
from typing import Any

import msgspec
from attrs import evolve

from trialmaster.cards.book import Book
from trialmaster.cards.encounter_checks import encounter_flaws
from trialmaster.cards.encounters import Encounter
from trialmaster.cards.maps import Map
from trialmaster.cards.problems import Flaw, KeyPath, nearest, unknown
from trialmaster.cards.reader import listed, numbered
from trialmaster.episodes import outline
from trialmaster.episodes.formula_checks import FormulaChecks
from trialmaster.episodes.viewpoint_checks import unanswerable
from trialmaster.modes.sole_survivor.conditions import COUNTS, WORDS
from trialmaster.modes.sole_survivor.script import (
    CARRIED,
    Death,
    Effect,
    Episode,
    Number,
    Scene,
    Season,
    Unlock,
    Variable,
    equipped,
)
from trialmaster.modes.sole_survivor.template import NAMES, Name, tags_in, template_of

_EXITS = ("go", "vote", "random", "check", "fight", "death", "ending", "return", "end")


class References(FormulaChecks):
    def __init__(self, season: Season, book: Book, maps: dict[str, Map], unread: set[str]) -> None:
        super().__init__(season, book, unread)
        self.maps = maps | season.maps
        self.skills = {*book.skills}
        self.skills |= {skill for unlock in season.unlocks.values() for skill in unlock.bonus}

    def flaws(self) -> Iterator[Flaw]:
        season = self.season
        yield from self.header()
        for flaw in self.book.flaws():
            if not any(f"`{key}`." in flaw.message for key in self.unread):
                yield flaw
        for key, drawn in season.maps.items():
            yield from (flaw.under("maps", key) for flaw in drawn.flaws())
        for section in ("variables", "player_variables"):
            for key, variable in getattr(season, section).items():
                yield from (flaw.under(section, key) for flaw in _variable_flaws(key, variable))
        for key in season.variables.keys() & season.player_variables.keys():
            message = f"`{key}` is also under `variables`."
            yield Flaw(("player_variables", key), "duplicate-key", message, "Rename one.")
        for key, unlock in season.unlocks.items():
            yield from (flaw.under("unlocks", key) for flaw in self.unlock(key, unlock))
        for key, encounter in season.encounters.items():
            yield from (flaw.under("encounters", key) for flaw in self.encounter(key, encounter))
        for key, episode in season.episodes.items():
            yield from (flaw.under("episodes", key) for flaw in self.episode(key, episode))
        for path, passage in outline.framing(season):
            episode = season.episodes[str(path[1]) if path[0] == "episodes" else self.last()]
            yield from self.passage(path, passage, episode)
        for path, text in outline.labels(season):
            for tag in tags_in(template_of(text)):
                name = tag.text if isinstance(tag, Name) else "…"
                message = f"`{{{name}}}` is not filled in here, so players would read it as it is."
                yield Flaw(path, "misplaced", message, "Move it to a scene, or write it out.")

    def last(self) -> str:
        episodes = self.season.episodes
        return self.season.escape if self.season.escape in episodes else list(episodes)[-1]

    def header(self) -> Iterator[Flaw]:
        season = self.season
        for key in season.order:
            yield from self.need(("order", key), "episode", key, season.episodes)
        yield from self.need(("escape",), "episode", season.escape, season.episodes)
        if season.escape in season.order:
            message, fix = (
                "The escape is also in `order`.",
                "Take it out: it is always played last.",
            )
            yield Flaw(("order", season.escape), "bad-order", message, fix)
        if not season.sizes:
            yield Flaw(("party",), "bad-value", "`least` is more than `most`.", "Swap them.")
        for size in season.sizes:
            if (played := len(season.bill(size)) - 1) != size - 1:
                message = f"A party of {size} needs {size - 1} episodes, but would play {played}."
                fix = "Give each episode in `order` the smallest party that plays it: 2, 3, 4…"
                yield Flaw(("order",), "bad-order", message, fix)
                break

    def unlock(self, key: str, unlock: Unlock) -> Iterator[Flaw]:
        if key in WORDS:
            yield _reserved(key)
        fitting = {
            "card": unlock.kind in ("skill", *CARRIED),
            "heals": unlock.kind == "item",
            "bonus": unlock.kind != "role",
            **dict.fromkeys(("range", "cooldown", "marks"), unlock.kind in ("compass", "upgrade")),
        }
        for field, fits in fitting.items():
            if getattr(unlock, field) and not fits:
                message = f"An unlock of the kind `{unlock.kind}` cannot have `{field}`."
                yield Flaw((field,), "misplaced", message, "Remove it, or change `kind`.")
        if unlock.card:
            yield from self.equipment(unlock)

    def equipment(self, unlock: Unlock) -> Iterator[Flaw]:
        """Tries the unlock on a Card, so that the ruleset's own checks find what it names."""
        card = next(iter(self.book.cards.values()))
        sheet = msgspec.to_builtins(card)
        fields = [name for name, value in sheet.items() if isinstance(value, str | tuple | None)]
        for field, value in unlock.card.items():
            if field not in fields:
                yield unknown(("card", field), "part of a Card", field, fields)
                continue
            tried = equipped(card, [evolve(unlock, card={field: value})])
            try:
                tried = msgspec.convert(msgspec.to_builtins(tried), type(card))
            except msgspec.ValidationError as error:
                yield Flaw(("card", field), "bad-value", f"A Card cannot hold this: {error}.")
                continue
            book: Any = self.book
            for flaw in evolve(book, cards={"": tried}).flaws():
                if flaw.path[:3] == ("cards", "", field) and flaw.code == "unknown-name":
                    yield evolve(flaw, path=("card", field))

    def encounter(self, name: str, encounter: Encounter) -> Iterator[Flaw]:
        """One that no scene uses need not be fit to play yet."""
        scenes = (s for episode in self.season.episodes.values() for s in episode.scenes.values())
        used = any(way and way.encounter == name for s in scenes for way in (s.fight, s.death))
        for flaw in encounter_flaws(encounter, self.maps, self.book.monsters):
            follows = any(f"`{key}`." in flaw.message for key in self.unread)
            if (used or flaw.code == "unknown-name") and not follows:
                yield flaw

    def room_for(self, path: KeyPath, key: str, living: int) -> Iterator[Flaw]:
        yield from self.need(path, "encounter", key, self.season.encounters)
        encounter = self.season.encounters.get(key)
        if encounter and (isinstance(encounter.map, Map) or encounter.map in self.maps):
            starts = next(iter(encounter.map_in(self.maps).starts.values()), ())
            if 0 < len(starts) < living:
                message = f"Here the map of `{key}` needs {living} starts for the party."
                fix = "Give it `starts: {party: [a1, …], monsters: [h8, …]}`, in that order."
                yield Flaw(path, "bad-map", message, fix)

    def episode(self, key: str, episode: Episode) -> Iterator[Flaw]:
        season, cards = self.season, self.book.cards
        bills = [(size, season.bill(size)) for size in season.sizes]
        living = max((size - bill.index(key) for size, bill in bills if key in bill), default=1)
        for index, card in enumerate(episode.cards):
            yield from self.need(("cards", index), "Card", card, cards)
            if card in cards and cards[card].level != episode.rating:
                message = f"`{card}` is of level {cards[card].level}, not {episode.rating}."
                fix = "An episode's `rating` is the level of its Cards."
                yield Flaw(("cards", index), "wrong-level", message, fix)
        if (has := len(set(season.draft(episode, self.book)))) < living and not self.unread:
            message = f"The draft here needs {living} Cards of this rating, and has {has}."
            fix = f"Write more Cards of level {episode.rating}, or list shipped ones under `cards`."
            yield Flaw(("cards" if episode.cards else "rating",), "too-few-cards", message, fix)
        yield from self.doom(episode, escape=key == season.escape)
        if episode.aftermath and key == season.escape:
            yield Flaw(("aftermath",), "misplaced", "The escape has none.", "Use an `ending`.")
        elif episode.aftermath:
            yield from self.need(("aftermath",), "scene", episode.aftermath, episode.scenes)
        for name, scene in episode.scenes.items():
            found = (
                *self.exits(name, scene, escape=key == season.escape),
                *self.scene(scene, episode, living),
                *(unanswerable(season, scene) if key != season.escape else ()),
            )
            yield from (flaw.under("scenes", name) for flaw in found)

    def doom(self, episode: Episode, *, escape: bool) -> Iterator[Flaw]:
        path, key, endings = ("doom", "ending"), episode.doom.ending, self.season.endings
        if key is None and escape:
            fix = "Add `doom: {ending: …}`, naming an ending with `escaped: false`."
            yield Flaw(path, "missing-key", "The escape needs an ending for a death.", fix)
        elif key is not None and (not escape or (key in endings and endings[key].escaped)):
            message = "Only the escape's doom has an ending, and it is one with `escaped: false`."
            yield Flaw(path, "misplaced", message, "Remove it, or name another.")
        elif key is not None:
            yield from self.need(path, "ending", key, endings)

    def exits(self, name: str, scene: Scene, *, escape: bool) -> Iterator[Flaw]:
        exits = [word for word in _EXITS if getattr(scene, word.replace("return", "return_"))]
        if not exits and name not in self.unread:
            fix = f"Give it one of: {', '.join(_EXITS)}."
            yield Flaw((), "dead-end", "This scene leads nowhere.", fix)
        if len(exits) > 1:
            message = f"A scene ends in one way, but this has `{exits[0]}` and `{exits[1]}`."
            yield Flaw((exits[1],), "two-exits", message, "Split it into two scenes.")
        if scene.routes and scene.routes[-1].when:
            message, fix = "If no condition holds, this leads nowhere.", "End with a plain `- go:`."
            yield Flaw(("go", len(scene.routes) - 1), "dead-end", message, fix)
        if scene.random and all(way.when for way in scene.random):
            message, fix = "If no condition holds, this leads nowhere.", "Give one way no `when`."
            yield Flaw(("random",), "dead-end", message, fix)
        for key, needs in (("otherwise", "vote"), ("must_pick", "each")):
            if getattr(scene, key) and not getattr(scene, needs):
                yield Flaw((key,), "misplaced", f"`{key}` goes with `{needs}`.", "Remove it.")
        if scene.fight and not (scene.fight.deadly or scene.fight.lost):
            message = "A fight that is not deadly needs a way on when it is lost."
            yield Flaw(("fight",), "missing-key", message, "Add `lost`.")
        if scene.death and escape:
            yield Flaw(("death",), "misplaced", "The escape has no `death`.", "Use an `ending`.")
        if scene.ending and not escape:
            yield Flaw(("ending",), "misplaced", "Only the escape has endings.", "Use a `death`.")

    def scene(self, scene: Scene, episode: Episode, living: int) -> Iterator[Flaw]:
        season = self.season
        for jump in outline.jumps(scene):
            yield from self.need(jump.path, "scene", jump.to, episode.scenes)
        for path, text in outline.conditions(scene):
            if path[-1] == "quest":
                lore = [key for key, unlock in season.unlocks.items() if unlock.kind == "lore"]
                yield from self.need(path, "Lore Card", text.removeprefix("has "), lore)
            else:
                yield from self.condition(path, text, episode)
        for path, effect in outline.effects(scene):
            yield from (flaw.under(*path) for flaw in self.effect(effect, episode))
        for path, passage in outline.prose(scene):
            yield from self.passage(path, passage, episode)
        for path, text in outline.difficulties(scene):
            yield from self.amount(path, text, episode, dice=False)
        if scene.check:
            yield from self.skill(("check", "skill"), scene.check.skill)
        if scene.fight:
            yield from self.room_for(("fight", "encounter"), scene.fight.encounter, living)
        if scene.death:
            yield from (flaw.under("death") for flaw in self.death(scene.death, living))
        if scene.ending:
            yield from self.need(("ending",), "ending", scene.ending, season.endings)

    def death(self, death: Death, living: int) -> Iterator[Flaw]:
        if death.by == "fight" and death.encounter is None:
            yield Flaw((), "missing-key", "A death by fight needs an `encounter`.", "Add it.")
        if death.by in ("ballot", "ordeal") and None in (death.skill, death.difs):
            fix = "Add them. With two alive, a ballot too becomes an ordeal."
            yield Flaw((), "missing-key", f"A death by {death.by} needs `skill` and `difs`.", fix)
        if death.who and death.by != "story":
            message = "Only a death by `story` chooses `who`."
            yield Flaw(("who",), "misplaced", message, "Remove it, or write `by: story`.")
        if death.encounter:
            yield from self.room_for(("encounter",), death.encounter, living)
        if death.skill:
            yield from self.skill(("skill",), death.skill)

    def skill(self, path: KeyPath, skill: str) -> Iterator[Flaw]:
        if skill not in self.skills and not self.unread:
            message = f"No Card or unlock has `{skill}`, so this is a bare roll."
            yield Flaw(path, "unknown-skill", message, nearest(skill, self.skills))

    def effect(self, effect: Effect, episode: Episode) -> Iterator[Flaw]:
        variables = self.variables
        for name in effect.set:
            yield from self.need(("set", name), "variable", name, variables)
        for name, text in outline.assigned(self.season, effect):
            yield from self.assignment(("set", name), name, text, episode)
        for path, text in outline.amounts(effect):
            yield from self.amount(path, text, episode, dice=True)
        for name in effect.add:
            yield from self.need(("add", name), "variable", name, variables)
            if name in variables and not isinstance(variables[name], Number):
                yield Flaw(("add", name), "bad-value", f"`{name}` is not a number.", "Use `set`.")
        for path, key in (*numbered(effect.give, "give"), *numbered(effect.take, "take")):
            yield from self.need(path, "unlock", key, self.season.unlocks)
        for key in listed(effect.take):
            if key in self.season.unlocks and self.season.unlocks[key].kind not in (
                *CARRIED,
                "role",
            ):
                message = f"`{key}` is not carried, nor a role, so it cannot be taken."
                yield Flaw(("take",), "misplaced", message, "Use a variable to cancel it.")


def _reserved(name: str) -> Flaw:
    return Flaw((), "bad-value", f"`{name}` has a meaning of its own.", "Choose another name.")


def _variable_flaws(name: str, variable: Variable) -> Iterator[Flaw]:
    values = variable if isinstance(variable, tuple) else ()
    if name in (*WORDS, *COUNTS, *NAMES):
        yield _reserved(name)
    yield from (_reserved(value) for value in values if value in WORDS)
    if isinstance(variable, Number):
        start = variable.least if variable.start is None else variable.start
        if not variable.least <= start <= variable.most:
            yield Flaw(
                (), "bad-value", "It needs `least` <= `start` <= `most`.", "Mend the bounds."
            )
