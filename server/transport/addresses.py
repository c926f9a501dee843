"""Where a connection comes from, and what each address has used."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from trialmaster.server.limits import Limits, TokenBucket
from trialmaster.server.settings import Network

MIN_PRUNE_SIZE = 1024


class Address:
    """One IPv4 address, or one IPv6 /64, since a household is given a whole one."""

    def __init__(self, name: str, limits: Limits, *, loopback: bool) -> None:
        factor = limits.loopback_factor if loopback else 1
        self.name = name
        self.connections = 0
        self.max_connections = factor * limits.connections_per_address
        self.guests = TokenBucket(factor * limits.guests.per_second, factor * limits.guests.burst)
        self.gets = TokenBucket(*limits.gets)
        self.large_frames = TokenBucket(*limits.large_frames)
        self.replays = TokenBucket(*limits.replays)
        self.encounter_text = TokenBucket(*limits.encounter_text)

    def is_unused(self) -> bool:
        allowances = (self.guests, self.gets, self.large_frames, self.replays, self.encounter_text)
        return not self.connections and all(each.is_full() for each in allowances)


class Addresses:
    def __init__(self, proxies: Sequence[Network], limits: Limits) -> None:
        self._limits = limits
        self._proxies = proxies
        self._known: dict[str, Address] = {}
        self._prune_at = MIN_PRUNE_SIZE

    def __len__(self) -> int:
        return len(self._known)

    def is_proxy(self, peer: str) -> bool:
        return self._trusts(_parse(peer))

    def of(self, peer: str, forwarded_for: Sequence[str] = ()) -> Address:
        """Each proxy appends its client, so the last untrusted hop is the one to believe."""
        ip, hops = _parse(peer), ",".join(forwarded_for).split(",")
        while hops and self._trusts(ip):
            try:
                ip = _parse(_without_port(hops.pop().strip()))
            except ValueError:
                break
        name = str(ip if ip.version == 4 else IPv6Network((int(ip), 64), strict=False))
        if name not in self._known:
            self._prune()
            self._known[name] = Address(name, self._limits, loopback=ip.is_loopback)
        return self._known[name]

    def _trusts(self, ip: IPv4Address | IPv6Address) -> bool:
        return any(ip in network for network in self._proxies)

    def _prune(self) -> None:
        if len(self._known) >= self._prune_at:
            self._known = {name: a for name, a in self._known.items() if not a.is_unused()}
            self._prune_at = max(MIN_PRUNE_SIZE, 2 * len(self._known))


def _parse(text: str) -> IPv4Address | IPv6Address:
    ip = ip_address(text)
    return (ip.ipv4_mapped or ip) if isinstance(ip, IPv6Address) else ip


def _without_port(hop: str) -> str:
    """Some load balancers write `192.0.2.1:4711` or `[2001:db8::1]:4711`."""
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    return hop.partition(":")[0] if hop.count(":") == 1 else hop
