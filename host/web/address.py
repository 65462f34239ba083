"""Where phones find the host."""

import contextlib
import errno
import io
import ipaddress
import os
import socket
from dataclasses import dataclass

import ifaddr
import segno

from host.errors import BadInputError, HostError
from host.storage.settings import PORTS

_VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "tailscale", "wg")


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    code: str

    @property
    def address(self) -> str:
        """What a player types into a browser."""
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        return f"http://{self.address}/#{self.code}"

    @property
    def table_url(self) -> str:
        return f"http://{self.address}/table#{self.code}"

    @property
    def qr(self) -> str:
        """Lines of half-blocks, for a terminal with light text on a dark ground."""
        lines = io.StringIO()
        segno.make_qr(self.url).terminal(lines, compact=True, border=2)
        return lines.getvalue().rstrip("\n")

    @property
    def qr_image(self) -> bytes:
        image = io.BytesIO()
        segno.make_qr(self.url).save(image, "svg", border=3, light="white", omitsize=True)
        return image.getvalue()


def listen(bind: str, port: int, last_port: int = 0) -> socket.socket:
    """Port 0 picks a free one: the last if it can, since that is where phones will come back to."""
    if port not in PORTS:
        raise BadInputError(f"the port should be a number from 0 to {PORTS[-1]}, not {port}")
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    if not port:
        with contextlib.suppress(OSError, TypeError):
            return socket.create_server((bind, last_port), family=family)
    try:
        return socket.create_server((bind, port), family=family)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        if isinstance(error, OSError) and error.errno in (errno.EADDRINUSE, errno.EACCES):
            cause = f"cannot serve phones on port {port}: {os.strerror(error.errno).lower()}"
            raise HostError(f"{cause}. Choose another with --port.") from None
        cause = f'cannot serve phones at "{bind}": --bind takes an address of this machine'
        raise BadInputError(cause) from None


def reachable_host(bound: str) -> str:
    """The address to hand out. It is read from the interfaces; nothing is sent to find it."""
    if not ipaddress.ip_address(bound).is_unspecified:
        return bound
    version = ipaddress.ip_address(bound).version
    candidates = [
        (adapter.name, ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]
    ranked = sorted(
        (
            address.is_loopback,
            address.is_link_local,
            interface.startswith(_VIRTUAL_INTERFACES),
            not address.is_private,
            not interface.startswith("wl"),  # phones are on the Wi-Fi
            str(address),
        )
        for interface, address in candidates
        if address.version == version
    )
    return ranked[0][-1] if ranked else "localhost"
