"""This machine's addresses on the local network. They are read from its adapters: nothing is sent anywhere."""

import re
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = re.compile(r"(?i)docker|^br-|^veth|virbr|vbox|virtual|vmnet|vmware|wsl|hyper-v|^u?tun|^tap|tailscale|^wg")


def local_addresses() -> list[str]:
    """The likeliest to be the home network's comes first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda it: (it[0], not it[1].is_private, not str(it[1]).startswith("192.168.")))
    return [str(address) for _, address in found if not (address.is_loopback or address.is_link_local)]
