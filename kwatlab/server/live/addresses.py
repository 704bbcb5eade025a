"""This computer's addresses on local networks, read from its interfaces. Nothing is sent."""

import re
from ipaddress import IPv4Address

import ifaddr
import psutil

from kwatlab.core.errors import BadSetting
from kwatlab.core.text import quote

# No phone in the room can reach a VPN's address. Windows names the driver, as in "PANGP Virtual
# Ethernet Adapter", where other systems name the interface, as in "utun3".
_VPN = re.compile(
    r"^(u?tun|tap|wg|zt|ppp|ipsec|cscotun|gpd)|vpn|tunnel|anyconnect|check point|cloudflare"
    r"|fortinet|hamachi|juniper|nordlynx|pangp|sonicwall|tailscale|wintun|wireguard|zerotier"
    r"|zscaler",
    re.IGNORECASE,
)
# These are mostly a container's or a virtual machine's, but a hotspot or a bridge may be one too.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]|cni)|virtual|vmware|hyper-v", re.IGNORECASE
)
# A network with a longer prefix has no room for pupils. Most VPNs give one, whatever their name.
_LONGEST_PREFIX = 30


def local_addresses() -> list[str]:
    """Addresses that pupils might reach, likeliest first. A public one has to be asked for."""
    # Windows lists an adapter that is down, with the address that it last had.
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not ip.is_IPv4 or ip.nice_name in down or _is_vpn(adapter, ip):
                continue
            address = IPv4Address(ip.ip)
            if not (address.is_loopback or address.is_global):
                is_virtual = bool(_VIRTUAL.search(adapter.nice_name))
                found.append((is_virtual, address.is_link_local, str(address)))
    return [address for *_, address in sorted(found, key=lambda one: one[:2])]


def _is_vpn(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> bool:
    names = (adapter.nice_name, ip.nice_name)
    return ip.network_prefix > _LONGEST_PREFIX or any(map(_VPN.search, names))


def choose_address(wanted: str | None) -> str:
    """The address that was asked for, or else the likeliest."""
    if wanted is None:
        if addresses := local_addresses():
            return addresses[0]
        raise BadSetting(
            "This computer is on no local network. Join the phones' Wi-Fi or start a hotspot; "
            "or name an address with --ip, such as --ip 127.0.0.1 to rehearse alone."
        )
    try:
        if not IPv4Address(wanted).is_unspecified:
            return wanted
    except ValueError:
        pass
    raise BadSetting(
        f"{quote(wanted)} is not an address that phones can open. Give one of this computer's, "
        "such as 192.168.1.20, or leave --ip out."
    )
