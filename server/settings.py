"""What an operator sets for a server."""

from ipaddress import IPv4Network, IPv6Network
from pathlib import Path

from attrs import field, frozen

Network = IPv4Network | IPv6Network


@frozen(kw_only=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8700
    data: Path = Path("trialmaster-data")
    database: str | None = None
    nats: str | None = None
    content: Path | None = None
    rate_limits: bool = True
    origins: tuple[str, ...] = ()
    trusted_proxies: tuple[Network, ...] = ()
    keep_replays: int | None = None
    metrics_token: str | None = field(default=None, repr=False)
