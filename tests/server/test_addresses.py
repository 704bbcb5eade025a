"""Which address goes into the QR code, on imposed network adapters."""

from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from kwatlab import KwatlabError
from kwatlab.server.live.addresses import choose_address, local_addresses

WIFI = ("Wi-Fi", "192.168.1.20", "Intel(R) Wi-Fi 6 AX201 160MHz")


@pytest.fixture
def connect(monkeypatch):
    """Each adapter is a name and an address, then perhaps Windows' description and a prefix."""

    def adapter(name, ip, description=None, prefix=24):
        return ifaddr.Adapter(name, description or name, [ifaddr.IP(ip, prefix, name)])

    def impose(*adapters, down=()):
        states = {name: SimpleNamespace(isup=name not in down) for name, *_ in adapters}
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*one) for one in adapters])
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    return impose


def test_the_real_network_comes_first(connect):
    connect(
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("vEthernet (WSL)", "172.28.0.1", "Hyper-V Virtual Ethernet Adapter"),
        ("eth0", "169.254.3.3"),
        WIFI,
    )
    assert choose_address(None) == "192.168.1.20"
    assert local_addresses()[1:] == ["169.254.3.3", "172.17.0.1", "172.28.0.1"]


@pytest.mark.parametrize(
    "vpn",
    [
        ("utun3", "10.8.0.2"),
        ("Ethernet 2", "10.8.0.2", "PANGP Virtual Ethernet Adapter"),
        ("Ethernet 2", "10.8.0.2", "Cisco AnyConnect Virtual Miniport Adapter for Windows x64"),
        ("Ethernet 2", "10.8.0.2", "Fortinet Virtual Ethernet Adapter (NDIS 6.30)"),
        ("Local Area Connection", "10.8.0.2", "TAP-Windows Adapter V9"),
        ("school", "10.8.0.2", "WireGuard Tunnel"),
        ("Staff VPN", "10.8.0.2", "Unheard-of Adapter"),
        ("Staff", "10.8.0.2", "Staff", 32),
    ],
)
def test_a_vpn_is_never_chosen_but_can_be_asked_for(connect, vpn):
    connect(vpn, WIFI)
    assert local_addresses() == ["192.168.1.20"]
    connect(vpn)
    with pytest.raises(KwatlabError, match="no local network"):
        choose_address(None)
    assert choose_address("10.8.0.2") == "10.8.0.2"


def test_an_adapter_that_is_down_is_left_out(connect):
    connect(("Ethernet", "10.0.0.7", "Realtek PCIe GbE Family Controller"), WIFI, down=["Ethernet"])
    assert local_addresses() == ["192.168.1.20"]


def test_a_hotspot_serves_when_there_is_nothing_else(connect):
    connect(("Local Area Connection* 2", "192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter"))
    assert choose_address(None) == "192.168.137.1"


def test_a_public_address_is_never_chosen(connect):
    connect(("lo", "127.0.0.1"), ("eth0", "11.2.3.4"), ("eth1", ("fe80::1", 0, 0)))
    with pytest.raises(KwatlabError, match="no local network"):
        choose_address(None)


@pytest.mark.parametrize("wrong", ["0.0.0.0", "laptop", ""])
def test_what_pupils_cannot_open_is_refused(wrong):
    with pytest.raises(KwatlabError, match="not an address that phones can open"):
        choose_address(wrong)
