"""The certificates that a laptop makes for itself."""

from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509

from host.serving import tls
from host.serving.certificates import Authority, load
from tests.support.laptop import until


def names_in(file):
    extension = load(file)[0].extensions.get_extension_for_class(x509.SubjectAlternativeName)
    return [str(name.value) for name in extension.value]


def test_the_leaf_is_renewed_only_when_it_moves_or_ages(tmp_path):
    home, venue = ["192.168.1.7", "zoe.local"], ["10.0.0.7", "zoe.local"]
    authority = Authority(tmp_path, home)
    assert [authority.renew(hosts) for hosts in (home, home[::-1], venue, venue)] == [
        True,
        False,
        True,
        False,
    ]
    assert names_in(authority.leaf_file) == venue
    leaf = load(authority.leaf_file)[0]
    assert leaf.not_valid_after_utc - leaf.not_valid_before_utc <= timedelta(days=825)
    assert not authority.renew(venue, datetime.now(UTC) + timedelta(days=300))
    assert authority.renew(venue, datetime.now(UTC) + timedelta(days=380))
    assert Authority(tmp_path, venue).fingerprint() == authority.fingerprint()


def test_a_running_laptop_follows_its_address(tmp_path, monkeypatch):
    monkeypatch.setattr(tls, "CHECK_EVERY", 0.05)
    hosts = ["192.168.1.7"]
    tls.home_made(tmp_path, lambda: hosts)
    hosts[0] = "10.0.0.7"
    until(lambda: names_in(tmp_path / "leaf.pem") == ["10.0.0.7"])


@pytest.mark.parametrize("host", ["bank.example", "203.0.113.9", "notlocal"])
def test_the_root_cannot_vouch_for_the_internet(tmp_path, host):
    authority = Authority(tmp_path, ["192.168.1.7"])
    authority.renew([host, "192.168.1.7"])
    assert names_in(authority.leaf_file) == ["192.168.1.7"]
