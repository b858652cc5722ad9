import signal
import socket
import ssl
import sys

from host.serving.certificates import Authority
from tests.support.commands import assert_plain, serve
from tests.support.laptop import free_port


def handshake(port, root, name):
    context = ssl.create_default_context(cadata=root)
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    with (
        socket.create_connection(("127.0.0.1", port)) as plain,
        context.wrap_socket(plain, server_hostname=name) as secure,
    ):
        return secure.getpeercert()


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
