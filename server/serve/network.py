"""Listening, and finding the address that a phone on the same network can use."""

import errno
import ipaddress
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress

import ifaddr

from core.setup_error import SetupError

ALL_INTERFACES = "0.0.0.0"  # noqa: S104 - phones on the network are the point
BACKLOG = 2048
WANTED_OPEN_FILES = 65_536

# Bridges of containers and virtual machines, and tunnels: a phone can reach none of them.
_VIRTUAL = (
    "br-", "bridge", "cni", "docker", "hyper-v", "lxc", "lxd", "podman", "tailscale", "tap",
    "tun", "utun", "vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "wg", "zt",
)  # fmt: skip


def listen(host: str, port: int) -> socket.socket:
    """Open the listening socket, or raise SetupError."""
    host = host.strip("[]")
    try:
        listener = socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            backlog=BACKLOG,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except (OSError, UnicodeError, TypeError) as error:
        raise SetupError(_explain(getattr(error, "errno", None), host, port)) from None
    return listener


def _explain(code: int | None, host: str, port: int) -> str:
    if code == errno.EADDRINUSE:
        return f"port {port} is in use. Stop what is using it, or choose another with --port."
    if code == errno.EACCES:
        return f"this user may not listen on port {port}. Choose one above 1023 with --port."
    return f"{host!r} is not an address of this machine. Leave out --host to use them all."


def reachable_addresses(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """List the machine's IPv4 addresses, likeliest first. No packet is sent."""
    found: dict[str, tuple[bool, bool, bool]] = {}
    for adapter in ifaddr.get_adapters() if adapters is None else adapters:
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for ip in (ipaddress.IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (ip.is_loopback or ip.is_link_local):
                found[str(ip)] = (virtual, not ip.is_private, not str(ip).startswith("192.168."))
    real = [address for address, (virtual, *_) in found.items() if not virtual]
    return sorted(real or found, key=found.__getitem__)


def urls_of(listener: socket.socket) -> list[str]:
    """List the addresses at which other devices can reach `listener`."""
    host, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(host)
    if bound.is_loopback:
        return []
    hosts = reachable_addresses() if bound.is_unspecified else [host]
    return [url_for(host, port) for host in hosts]


def url_for(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def raise_open_file_limit() -> None:
    """Each socket is an open file, and the usual limit is 1,024, or 256 on macOS."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        ceiling = WANTED_OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        # macOS says that there is no ceiling, then refuses anything above 10,240.
        for wanted in (min(ceiling, WANTED_OPEN_FILES), 10_240):
            if soft != resource.RLIM_INFINITY and soft < wanted <= ceiling:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                    return
