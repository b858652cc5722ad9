import signal
import socket
import ssl
import sys
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509

from host.serving import tls
from host.serving.certificates import Authority, load
from tests.support.commands import assert_plain, serve
from tests.support.laptop import free_port, until


def handshake(port, root, name):
    context = ssl.create_default_context(cadata=root)
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    with (
        socket.create_connection(("127.0.0.1", port)) as plain,
        context.wrap_socket(plain, server_hostname=name) as secure,
    ):
        return secure.getpeercert()


def names_in(file):
    extension = load(file)[0].extensions.get_extension_for_class(x509.SubjectAlternativeName)
    return [str(name.value) for name in extension.value]


def test_http_and_https_are_served_together_and_stop_together(laptop):
    port = free_port()
    laptop.kill()
    laptop.start("--https", "--https-port", str(port))
    root = laptop.request("/temoin-root.crt").read()
    names = [name for _, name in handshake(port, root, "laptop.test")["subjectAltName"]]
    assert "127.0.0.1" in names and any(name.endswith(".local") for name in names)
    assert laptop.link.startswith("http://")
    if sys.platform != "win32":
        assert {file.stat().st_mode & 0o777 for file in (laptop.data / "tls").iterdir()} == {0o600}
        laptop.process.send_signal(signal.SIGINT)
        assert laptop.process.wait(20) == 0

    laptop.kill()
    laptop.name = "venue.test"
    handshake(laptop.start().api("sync")["secure"]["port"], root, "venue.test")
    laptop.kill()
    assert laptop.start("--no-https").api("sync")["secure"] is None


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


def test_a_users_own_certificate_is_served_and_a_bad_one_explained(laptop, tmp_path):
    authority, port = Authority(tmp_path / "own", ["party.example"]), free_port()
    authority.renew(["party.example"])
    laptop.kill()
    laptop.start(
        "--cert", authority.leaf_file, "--key", authority.leaf_file, "--https-port", str(port)
    )
    handshake(port, authority.root_file(), "party.example")
    assert laptop.request("/temoin-root.crt").status == 404
    mismatched = ("--cert", authority.leaf_file, "--key", tmp_path / "own" / "root.pem")
    assert_plain(serve(tmp_path / "other", "--port", "0", *mismatched), "--cert and --key")
