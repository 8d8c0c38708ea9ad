"""Where to listen, which address to give out, and whom to believe."""

import socket
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil

from voicegame.core.messages import Problem
from voicegame.system.textfile import reason_of

EVERY_NETWORK = "0.0.0.0"
USUAL_PORT = 8642  # always the same, since a browser keeps its token by address
THIS_COMPUTER = "127.0.0.1"
BEYOND_ANY_NETWORK = ("203.0.113.1", 9)  # reserved for examples, so no host has it
NOT_FOR_PHONES = ("docker", "veth", "br-", "virbr", "vethernet", "vmware", "virtualbox", "vmnet")


def listen_at(wanted: tuple[str, int] | None) -> socket.socket:
    """With no wish, on the home network, at the usual port if that is free."""
    if wanted is None:
        with suppress(OSError):
            return socket.create_server((EVERY_NETWORK, USUAL_PORT))
    host, port = wanted or (EVERY_NETWORK, 0)
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # the second for a name that cannot be encoded
        reason = reason_of(error).partition(" (")[0]
        raise Problem("cannot-share", address=f"{host}:{port}", reason=reason) from error


def to_give_out(listening: socket.socket, wanted: tuple[str, int] | None) -> str:
    host: str = listening.getsockname()[0]
    if ip_address(host).is_unspecified:
        return _on_the_home_network() if "." in host else socket.gethostname()
    return wanted[0] if wanted else host


def is_from_the_internet(peer: str) -> bool:
    """A VPN's addresses are not."""
    return ip_address(peer).is_global


def is_own_name(host_header: str, reached_at: tuple[str, int], given_out: str) -> bool:
    """Any other name may be a stranger's, pointed here to get round the browser's guard."""
    try:
        named = urlsplit(f"//{host_header}")
        if (named.port or 80) != reached_at[1] or named.netloc != host_header or "@" in host_header:
            return False
    except ValueError:
        return False
    computer = socket.gethostname().lower().removesuffix(".local")
    names = {reached_at[0], given_out.lower(), "localhost", computer, f"{computer}.local"}
    return named.hostname in names


def _on_the_home_network() -> str:
    """That of the default route, or else of any network that phones could be on."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(BEYOND_ANY_NETWORK)  # which only looks the route up, and sends nothing
        return str(probe.getsockname()[0])
    is_up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = (
        ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name in is_up and not name.lower().startswith(NOT_FOR_PHONES)
        for entry in entries
        if entry.family == socket.AF_INET
    )
    return str(next((a for a in found if not (a.is_loopback or a.is_link_local)), THIS_COMPUTER))
