"""This computer's addresses on local networks, read from its interfaces. Nothing is sent."""

import re
from ipaddress import IPv4Address

import ifaddr

from kwatlab.core.errors import BadSetting
from kwatlab.core.text import quote

# Containers, virtual machines and tunnels have private addresses that no phone can reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|u?tun|tap|wg|zt|ppp)|tailscale|vpn|vmware|hyper-v"
    r"|virtualbox",
    re.IGNORECASE,
)


def local_addresses() -> list[str]:
    """Addresses that pupils might reach, likeliest first. A public one has to be asked for."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), address.is_link_local, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(one.ip) for one in adapter.ips if one.is_IPv4)
        if not (address.is_loopback or address.is_global)
    ]
    return [address for *_, address in sorted(found, key=lambda one: one[:2])]


def choose_address(wanted: str | None) -> str:
    """The address that was asked for, or else the likeliest."""
    if wanted is None:
        if addresses := local_addresses():
            return addresses[0]
        raise BadSetting(
            "This computer is on no local network. Join the pupils' Wi-Fi or start a hotspot; "
            "or name an address with --ip, such as --ip 127.0.0.1 to rehearse alone."
        )
    try:
        if not IPv4Address(wanted).is_unspecified:
            return wanted
    except ValueError:
        pass
    raise BadSetting(
        f"{quote(wanted)} is not an address that pupils can open. Give one of this computer's, "
        "such as 192.168.1.20, or leave --ip out."
    )
