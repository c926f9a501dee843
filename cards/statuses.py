"""What a status can do. Each ruleset lists its own in its `statuses.py`."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, Protocol, TypeVar

from attrs import frozen


class Adds(NamedTuple):
    """A status's amount is a term of one of the ruleset's sums, such as `atts`."""

    to: str
    label: str
    sign: int = 1


@frozen
class StatusKind:
    text: str
    """What players are told that it does."""
    in_content: bool = True
    """Whether an effect in a content file can give it. If not, only a rule does."""
    adds: tuple[Adds, ...] = ()
    harm_cause: str = ""
    """Its bearer loses its amount of health as each turn begins: "takes 3 from CAUSE"."""
    heal_cause: str = ""
    """The same, for regaining it."""

    def sign_in(self, *sums: str) -> int:
        """1 if it raises one of these sums, -1 if it lowers one, or else 0."""
        return next((term.sign for term in self.adds if term.to in sums), 0)


class _Borne(Protocol):
    @property
    def amount(self) -> int: ...


K = TypeVar("K", bound=StatusKind)


class Statuses(dict[str, K], Generic[K]):
    """A ruleset's statuses by name. Terms are shown, and statuses act, in this order."""

    def __init__(self, kinds: Mapping[str, K]) -> None:
        super().__init__(kinds)
        self.glossary = {name: kind.text for name, kind in kinds.items()}
        self.in_content = tuple(name for name, kind in kinds.items() if kind.in_content)
        self.over_time = {
            name: kind for name, kind in kinds.items() if kind.harm_cause or kind.heal_cause
        }
        self._terms: dict[str, list[tuple[str, Adds]]] = {}
        for name, kind in kinds.items():
            for term in kind.adds:
                self._terms.setdefault(term.to, []).append((name, term))
        self._names = {to: {name for name, _ in terms} for to, terms in self._terms.items()}

    def terms(self, to: str, borne: Mapping[str, _Borne]) -> dict[str, int]:
        """What a fighter's statuses add to a sum, by label."""
        if to not in self._names or self._names[to].isdisjoint(borne):
            return {}
        return {
            term.label: term.sign * borne[name].amount
            for name, term in self._terms[to]
            if name in borne and borne[name].amount
        }

    def total(self, to: str, borne: Mapping[str, _Borne]) -> int:
        return sum(self.terms(to, borne).values()) if borne else 0
