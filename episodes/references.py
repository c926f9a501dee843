"""Whether everything that a season names exists, and is used as what it is."""

from collections.abc import Collection, Iterator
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
from trialmaster.modes.sole_survivor import conditions
from trialmaster.modes.sole_survivor.conditions import COUNTS, NAME_IN_TEXT, NAMES, WORDS, Test
from trialmaster.modes.sole_survivor.script import (
    CARRIED,
    Death,
    Effect,
    Episode,
    Number,
    Passage,
    Scene,
    Season,
    Unlock,
    Variable,
    equipped,
    value_of,
)

_EXITS = ("go", "vote", "check", "fight", "death", "ending")
_EXAMPLE = "Write it like `has key and not alarm`, `trust >= 2` or `route is river`."


class References:
    def __init__(self, season: Season, book: Book, maps: dict[str, Map], unread: set[str]) -> None:
        self.season = season
        self.book = book
        self.maps = maps | season.maps
        self.unread = unread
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
        for key, variable in season.variables.items():
            yield from (flaw.under("variables", key) for flaw in _variable_flaws(key, variable))
        for key, unlock in season.unlocks.items():
            yield from (flaw.under("unlocks", key) for flaw in self.unlock(key, unlock))
        for key, encounter in season.encounters.items():
            yield from (flaw.under("encounters", key) for flaw in self.encounter(key, encounter))
        for key, episode in season.episodes.items():
            yield from (flaw.under("episodes", key) for flaw in self.episode(key, episode))
        for path, passage in outline.framing(season):
            episode = season.episodes[str(path[1]) if path[0] == "episodes" else self.last()]
            yield from self.names(path, passage)
            yield from self.condition((*path, "when"), passage.when, episode)
        for path, text in outline.labels(season):
            for name in NAME_IN_TEXT.findall(text):
                message = f"`{{{name}}}` is not filled in here, so players would read it as it is."
                yield Flaw(path, "misplaced", message, "Move it to a scene, or write it out.")

    def last(self) -> str:
        episodes = self.season.episodes
        return self.season.escape if self.season.escape in episodes else list(episodes)[-1]

    def need(self, path: KeyPath, what: str, word: str, known: Collection[str]) -> Iterator[Flaw]:
        if word not in known and word not in self.unread:
            yield unknown(path, what, word, known)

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
        for name, scene in episode.scenes.items():
            found = (
                *self.exits(name, scene, escape=key == season.escape),
                *self.scene(scene, episode, living),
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
        exits = [word for word in _EXITS if getattr(scene, word)]
        if not exits and name not in self.unread:
            fix = f"Give it one of: {', '.join(_EXITS)}."
            yield Flaw((), "dead-end", "This scene leads nowhere.", fix)
        if len(exits) > 1:
            message = f"A scene ends in one way, but this has `{exits[0]}` and `{exits[1]}`."
            yield Flaw((exits[1],), "two-exits", message, "Split it into two scenes.")
        if scene.routes and scene.routes[-1].when:
            message, fix = "If no condition holds, this leads nowhere.", "End with a plain `- go:`."
            yield Flaw(("go", len(scene.routes) - 1), "dead-end", message, fix)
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
            yield from (flaw.under(*path) for flaw in self.effect(effect))
        for path, passage in outline.prose(scene):
            yield from self.names(path, passage)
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
        if death.encounter:
            yield from self.room_for(("encounter",), death.encounter, living)
        if death.skill:
            yield from self.skill(("skill",), death.skill)

    def skill(self, path: KeyPath, skill: str) -> Iterator[Flaw]:
        if skill not in self.skills and not self.unread:
            message = f"No Card or unlock has `{skill}`, so this is a bare roll."
            yield Flaw(path, "unknown-skill", message, nearest(skill, self.skills))

    def effect(self, effect: Effect) -> Iterator[Flaw]:
        variables = self.season.variables
        for name, text in effect.set.items():
            yield from self.need(("set", name), "variable", name, variables)
            if name in variables and value_of(variables[name], text) is None:
                message = f"`{name}` cannot be `{text}`."
                yield Flaw(("set", name), "bad-value", message, _holds(variables[name]))
        for name in effect.add:
            yield from self.need(("add", name), "variable", name, variables)
            if name in variables and not isinstance(variables[name], Number):
                yield Flaw(("add", name), "bad-value", f"`{name}` is not a number.", "Use `set`.")
        for path, key in (*numbered(effect.give, "give"), *numbered(effect.take, "take")):
            yield from self.need(path, "unlock", key, self.season.unlocks)
        for key in listed(effect.take):
            if key in self.season.unlocks and self.season.unlocks[key].kind not in CARRIED:
                message = f"`{key}` is not carried, so it cannot be taken."
                yield Flaw(("take",), "misplaced", message, "Use a variable to cancel it.")

    def names(self, path: KeyPath, passage: Passage) -> Iterator[Flaw]:
        for name in NAME_IN_TEXT.findall(passage.text):
            yield from self.need(path, "name for text", name, [*NAMES, *self.season.variables])

    def condition(self, path: KeyPath, text: str, episode: Episode) -> Iterator[Flaw]:
        try:
            tests = list(conditions.tests_in(text))
        except conditions.BadCondition as error:
            rest = error.args[0]
            message = (
                f"The condition cannot be read from `{rest}`." if rest else "It ends too soon."
            )
            fix = f"Write `not {rest[1:].strip()}`." if rest.startswith("!") else _EXAMPLE
            yield Flaw(path, "bad-condition", message, fix)
            return
        for test in tests:
            yield from self.test(path, test, episode)

    def test(self, path: KeyPath, test: Test, episode: Episode) -> Iterator[Flaw]:
        season = self.season
        verb, _, name = test.fact.rpartition(" ")
        variables = season.variables | dict.fromkeys(COUNTS, Number(least=1, most=8))
        if verb == "seen":
            yield from self.need(path, "scene in this episode", name, episode.scenes)
        elif verb == "has":
            yield from self.need(path, "unlock", name, season.unlocks)
        elif verb == "lost":
            carried = [key for key, unlock in season.unlocks.items() if unlock.kind in CARRIED]
            yield from self.need(path, "carried unlock", name, carried)
        elif name not in variables and name in season.unlocks:
            yield Flaw(path, "bad-condition", f"`{name}` is an unlock.", f"Write `has {name}`.")
        elif name not in variables:
            yield from self.need(path, "variable", name, variables)
        elif not _fits(test, variables[name]):
            message = f"`{' '.join(test).strip()}` does not fit that variable."
            yield Flaw(path, "bad-condition", message, f"{_holds(variables[name])} {_EXAMPLE}")


def _fits(test: Test, variable: Variable) -> bool:
    if variable == "flag":
        return not test.sign
    ordered = isinstance(variable, Number) or test.sign in ("is", "=", "==", "!=")
    return ordered and value_of(variable, test.value) is not None


def _holds(variable: Variable) -> str:
    if isinstance(variable, Number):
        return f"It is a number from {variable.least} to {variable.most}."
    return f"It is one of: {', '.join(variable)}." if variable != "flag" else "It is true or false."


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
