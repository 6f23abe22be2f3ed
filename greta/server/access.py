"""Who may use the server, and which files it may touch."""

import hmac
import ipaddress
import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePath
from urllib.parse import urlsplit

from greta.model.diagnostics import Source
from greta.model.limits import MAX_DOCUMENT_BYTES

_DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True, slots=True)
class Access:
    host: str = "127.0.0.1"
    """The address that the server listens on."""
    token: str | None = None
    origins: tuple[str, ...] = ()
    """Those of other pages that may use it, such as "https://example.org"."""
    hosts: tuple[str, ...] = ()
    """Further names that it answers to."""
    max_body: int = MAX_DOCUMENT_BYTES
    rate: float = 100.0
    """Requests a second from one address, and messages a second on one socket."""
    burst: int = 500
    max_sockets: int = 256
    """Those to visitors' agents are not counted."""
    max_visitors: int = 250
    name: str = "v"
    """What its visitors' ids start with, by which a load balancer tells it from other servers."""

    def __post_init__(self) -> None:
        if not self.token and not is_loopback(self.host):
            message = f"{self.host} can be reached from other machines, so it needs a token. Give --token."
            raise Source().error("usage", message)
        if not re.fullmatch(r"[A-Za-z0-9]{1,32}", self.name):
            raise Source().error("usage", "a server's name is up to 32 letters and digits, such as a1.")
        for origin in self.origins:
            if origin != "null" and _origin(origin) is None:
                message = f'"{origin}" is no origin. Give scheme and host, such as https://example.org.'
                raise Source().error("usage", message)

    def allows_host(self, header: str) -> bool:
        """A name that is not ours may be an attacker's, pointed at this address (DNS rebinding)."""
        name = (_origin(f"http://{header}") or ("", "", 0))[1]
        if is_loopback(name) or name in (host.lower() for host in self.hosts):
            return True
        own = (self.host.lower(), socket.gethostname().lower())
        return not is_loopback(self.host) and (name in own or _address(name) is not None)

    def allows_origin(self, origin: str, host: str) -> bool:
        """The server's own page, or one that was allowed. "null" stands for pages opened from files."""
        given = _origin(origin)
        if given is None:
            return origin == "null" and origin in self.origins
        return given == _origin(f"{given[0]}://{host}") or given in map(_origin, self.origins)

    def allows_token(self, offered: Iterable[str]) -> bool:
        token = (self.token or "").encode()
        return not token or any(hmac.compare_digest(one.encode(errors="replace"), token) for one in offered)


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host.lower() == "localhost"


def inside(folder: Path, written: str) -> Path:
    """The path that a client wrote, if it stays in the folder, links followed, and names nothing hidden."""
    try:
        root = folder.resolve()
        if on_same_drive(root, written):
            path = (root / written).resolve()
            if not any(part.startswith(".") for part in path.relative_to(root).parts):
                return path
    except (OSError, ValueError, RuntimeError):
        pass
    raise Source().error("outside-project", f'"{written}" is hidden, or not inside the project folder.')


def on_same_drive(folder: PurePath, written: str) -> bool:
    """Ask before resolving a client's path: on Windows, that would already call a machine that it names."""
    return (folder / written).drive.lower() == folder.drive.lower()


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _origin(text: str) -> tuple[str, str, int] | None:
    try:
        url = urlsplit(text)
        if url.scheme and url.hostname and "@" not in url.netloc and url.path in ("", "/"):
            return url.scheme, url.hostname, url.port or _DEFAULT_PORTS.get(url.scheme, 0)
    except ValueError:
        pass
    return None
