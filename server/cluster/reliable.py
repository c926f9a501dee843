"""Messages that nothing stored could stand in for, such as chat: each arrives once, in order."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from trialmaster.server.cluster.bus import EVERY_NODE, NatsBus
from trialmaster.server.cluster.messages import Numbered, NumbersSent, Reliable, SendAgain

KEPT_SECONDS = 300.0
MAX_KEPT = 20_000


class _Kept(NamedTuple):
    number: int
    at: float
    message: Reliable


class ReliableMessages:
    def __init__(self, bus: NatsBus) -> None:
        self._bus = bus
        self._kept: defaultdict[str, deque[_Kept]] = defaultdict(lambda: deque(maxlen=MAX_KEPT))
        self._sent: Counter[str] = Counter()
        self._heard: Counter[tuple[str, str]] = Counter()
        """By sender and address. A node that is cut off comes back, so none is forgotten."""

    def send(self, to: str, message: Reliable) -> None:
        self._sent[to] += 1
        self._kept[to].append(_Kept(self._sent[to], monotonic(), message))
        self._bus.send(to, Numbered(to, self._sent[to], message))

    def send_to_all(self, message: Reliable) -> None:
        self.send(EVERY_NODE, message)

    def announce(self) -> None:
        """Call it with each heartbeat. A receiver that is behind then asks for the rest."""
        for to, kept in list(self._kept.items()):
            while kept and kept[0].at < monotonic() - KEPT_SECONDS:
                kept.popleft()
            if kept:
                self._bus.send(to, NumbersSent(to, kept[0].number, kept[-1].number))
            else:
                del self._kept[to]

    def take(
        self,
        sender: str,
        message: Numbered | NumbersSent | SendAgain,
        deliver: Callable[[str, Reliable, float], None],
    ) -> None:
        """`deliver` gets the sender, the message and its age."""
        stream = sender, message.to
        match message:
            case Numbered(_, number, inner, age) if number == self._heard[stream] + 1:
                self._heard[stream] = number
                deliver(sender, inner, age)
            case NumbersSent(to, first, last):
                self._heard[stream] = heard = max(self._heard[stream], first - 1)
                if heard < last:
                    self._bus.send(sender, SendAgain(to, heard))
            case SendAgain(to, after):
                for number, at, kept in self._kept.get(to, ()):
                    if number > after:
                        self._bus.send(sender, Numbered(to, number, kept, monotonic() - at))
