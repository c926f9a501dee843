"""The damage that a preview foretells."""

from collections.abc import Iterable

from trialmaster.client_sdk.protocol.prompts import Harm


def harm_of(pool: str, landings: Iterable[tuple[int, float]]) -> Harm:
    """From each damage that an attack can deal if it lands, with its chance from 0 to 1."""
    possible = [(damage, chance) for damage, chance in landings if chance] or [(0, 1.0)]
    expected = sum(damage * chance for damage, chance in possible)
    return {
        "pool": pool,
        "least": min(possible)[0],
        "mean": round(expected / sum(chance for _, chance in possible), 2),
        "greatest": max(possible)[0],
        "expected": round(expected, 2),
    }
