import ifaddr

from atlantis_site.serving import addresses


def test_on_a_home_network_the_machines_own_addresses_and_names_are_allowed(monkeypatch):
    ips = [ifaddr.IP(ip, 24, "eth") for ip in ["127.0.0.1", "192.168.1.7", ("fe80::1", 0, 2)]]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("eth", "eth", ips)])
    monkeypatch.setattr("socket.gethostname", lambda: "Den")
    assert addresses.allowed_hosts("0.0.0.0") == ["localhost", "192.168.1.7", "den", "den.local"]


def test_one_address_allows_only_itself():
    assert addresses.allowed_hosts("192.168.1.7") == ["192.168.1.7"]
    assert addresses.allowed_hosts("::1") == ["[::1]"]
