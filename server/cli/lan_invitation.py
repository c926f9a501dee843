"""The address that friends on the same network can open."""

import socket

import segno
import typer

EVERY_INTERFACE = "0.0.0.0"
_ELSEWHERE = ("192.0.2.1", 9)
"""Reserved for documentation. Connecting a UDP socket picks a route and sends nothing."""


def lan_host() -> str | None:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_ELSEWHERE)
        except OSError:
            return None
        return str(probe.getsockname()[0])


def print_invitation(host: str | None, port: int) -> None:
    if host is None:
        typer.echo("This machine is on no network, so there is no address to share.")
        return
    address = f"http://{host}:{port}"
    typer.echo(f"Friends on this network can open {address}")
    segno.make_qr(address).terminal(compact=True, border=2)
