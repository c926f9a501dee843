"""What a match brings besides its pay: a ladder's prize, a Gauntlet's tier, a score, a title."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import Connection

from trialmaster.client_sdk.protocol.basics import Currency, PlayerId
from trialmaster.client_sdk.protocol.events import Gain
from trialmaster.modes.coliseum.gauntlet.run import GAUNTLET
from trialmaster.server import ledger
from trialmaster.server.matches.match_weight import Credit
from trialmaster.server.matches.story_xp import gives_xp
from trialmaster.server.progress import daily, milestones
from trialmaster.server.rooms.hooks import FinishedMatch


class Gains:
    """One player's, settled as it is made."""

    def __init__(
        self, connection: Connection, finished: FinishedMatch, player: PlayerId, credit: Credit
    ) -> None:
        self._connection, self._finished, self._player = connection, finished, player
        self._house, settings = finished.library.house, finished.settings
        self._won = player in finished.outcome.winners
        self._facts = dict(finished.outcome.facts)
        self.shown: list[Gain] = []
        self.prizes = Counter[Currency]()
        if settings.daily:
            self._score(settings.daily.day, scored=settings.daily.scored, played=credit.earnest)
        if not credit.earnest or settings.rehearsal:
            return
        if self._won and settings.opponent:
            self._beat(settings.opponent)
        if self._won and finished.mode is GAUNTLET:
            self._open_tier()
        if not finished.mode.story or gives_xp(finished.library, settings):
            self._achieve()

    def _pay(self, key: str, currency: Currency, points: int, cause: str) -> None:
        if points:
            to = self._player
            transfer = ledger.Transfer(f"{key}:{to}", ledger.MINT, to, currency, points, cause)
            ledger.post(self._connection, transfer)
            self.prizes[currency] += points

    def _score(self, day: str, *, scored: bool, played: bool) -> None:
        score, numbers = self._facts.get("score", 0), self._house.numbers.daily
        if not scored:
            self.shown.append({"kind": "score", "text": f"It would have scored {score}."})
        elif not self._finished.outcome.rounds:  # No die was rolled, so nothing was learnt.
            daily.give_back(self._connection, self._player, day)
        elif daily.is_closed(day, self._finished.ended):
            daily.finish(self._connection, self._player, day, None)
            text = f"Its day is over. It would have scored {score}."
            self.shown.append({"kind": "score", "text": text})
        elif streak := daily.finish(self._connection, self._player, day, score if played else None):
            self._facts["streak"] = streak
            self.shown.append({"kind": "score", "text": f"You score {score}."})
            prize = min(numbers.most_streak_prize, numbers.streak_prize * (streak - 1))
            self._pay(f"streak:{day}", "auctorati", prize, f"Daily Trial, {streak} days in a row")
            text = f"{streak} days in a row, which adds {prize} Auctorati."
            first = "Play again tomorrow to begin a streak."
            self.shown.append({"kind": "streak", "text": text if streak > 1 else first})

    def _beat(self, key: str) -> None:
        opponent = self._house.opponents[key]
        ladder = self._house.ladder(opponent.master)
        self._facts["rung"] = ladder.index(key) + 1
        if milestones.reach(self._connection, self._player, "opponent", [key]):
            currency = self._house.masters[opponent.master].currency
            self._pay(f"ladder:{key}", currency, opponent.prize, f"First win over {opponent.name}")
            text = f"That includes {opponent.prize} {currency.title()} for a first win."
            self.shown.append({"kind": "prize", "text": text})
            self.shown.append({"kind": "speech", "text": opponent.line(opponent.beaten)})

    def _open_tier(self) -> None:
        """One who is taken along to a higher tier still climbs one at a time."""
        tier = milestones.gauntlet_tiers_won(self._connection, self._player) + 1
        played, twists = self._facts["gauntlet-tier"], self._house.numbers.gauntlet.tiers
        self._facts["gauntlet-tier"] = min(played, tier)
        if played >= tier:
            milestones.reach(self._connection, self._player, "gauntlet", [str(tier)])
            text = "There is no higher tier."
            if tier < len(twists):
                text = f"Tier {tier + 1} is open: {self._house.twists[twists[tier]].name}."
            self.shown.append({"kind": "tier", "text": text})

    def _achieve(self) -> None:
        known, finished = self._house.achievements, self._finished
        about = finished.mode.id, finished.settings.ruleset, self._facts | dict(self._more_facts())
        earned = (key for key, each in known.items() if each.is_earned(*about, won=self._won))
        for key in milestones.reach(self._connection, self._player, "achievement", earned):
            text = f"Achievement: {known[key].name}. Title: {known[key].title}."
            self.shown.append({"kind": "achievement", "text": text})

    def _more_facts(self) -> Iterator[tuple[str, int]]:
        finished, player = self._finished, self._player
        outcome, team = finished.outcome, finished.seats[player].team
        allies = sum(finished.seats[other].team == team for other in finished.people) - 1
        yield from {"rounds": outcome.rounds, "seats": len(finished.seats)}.items()
        yield from {"allies": allies, "rivals": len(finished.people) - allies - 1}.items()
        yield "purse", outcome.purse_percent
        if finds := outcome.discoveries.get(player):
            yield "quests", len(finds["found"].get("quest", ()))
        if (result := outcome.fighter_results.get(player)) is None:
            return
        yield from result.tally.items()
        yield "items", sum(n for deed, n in result.tally.items() if deed.startswith("used:"))
        yield "health", next(iter(result.left.values()), 0)
        yield "fallen", result.condition != "up"
        yield "companion", result.companion is not None
