"""A Card's figures, such as HP and AP: the base, purchases, bonuses and the Hero's advantage."""

from trialmaster.cards.action_points.sheets import ActionPointsCard, Figure, Score, Size, Species

BASE: dict[Figure, int] = {
    "turns": 1, "end": 10, "hp": 5, "rgn": 2, "ap": 5, "life": 1, "off": 0, "def": 10,
}  # fmt: skip
HEROS_ADVANTAGE: dict[Figure, int] = {"end": 15, "hp": 5, "rgn": 1, "ap": 5, "life": 2}
LISTED_PRICES: dict[Figure, int] = {
    "turns": 100,
    "end": 1,
    "hp": 5,
    "rgn": 10,
    "ap": 10,
    "life": 10,
}
SIZE_DEF: dict[Size, int] = {"small": 1, "medium": 0, "large": -1, "huge": -2}


def figures_of(card: ActionPointsCard, species: Species | None = None) -> dict[Figure, int]:
    def above_zero(score: Score) -> int:
        return max(0, card.scores.get(score, 0))

    bonuses: dict[Figure, int] = {
        "end": 5 * above_zero("fort") + 2 * above_zero("ego"),
        "hp": 2 * above_zero("con") + above_zero("str"),
        "rgn": above_zero("con") + above_zero("str") // 2,
        "ap": above_zero("dex"),
        "def": SIZE_DEF[card.size],
    }
    born = species.figures if species else {}
    parts = (BASE, born, card.bought, bonuses, HEROS_ADVANTAGE if card.hero else {})
    return {figure: sum(part.get(figure, 0) for part in parts) for figure in BASE}
