import signal
import socket
import ssl
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPSConnection

import pytest

from host.serving.certificates import Authority
from tests.support.checkouts import the_release
from tests.support.commands import assert_plain, serve
from tests.support.laptop import Laptop, free_port, until
from tests.support.network import Networks
from tests.support.script import Script


def handshake(port, root, name, plain=None):
    context = ssl.create_default_context(cadata=root)
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    with context.wrap_socket(plain or socket.socket(), server_hostname=name) as secure:
        secure.connect(("127.0.0.1", port))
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


def start_https(laptop, host="laptop.test"):
    """As the phone does. Returns the refusal's code, if there is one."""
    return (laptop.api("https", {"host": host}) or {}).get("error", {}).get("code")


def https_port(laptop):
    return (laptop.api("sync")["secure"] or {}).get("port")


def test_a_host_starts_https_and_every_later_start_has_it(laptop):
    assert https_port(laptop) is None and not (laptop.data / "tls").exists()
    assert laptop.request("/api/https", {"host": "laptop.test"}).status == 401
    assert laptop.api("sync")["installable"] and https_port(laptop) is None

    with ThreadPoolExecutor() as phones:
        assert list(phones.map(start_https, [laptop] * 4)) == [None] * 4
    port, root = https_port(laptop), laptop.request("/temoin-root.crt").read()
    handshake(port, root, "laptop.test")
    laptop.kill()
    assert https_port(laptop.start()) == port
    handshake(port, root, "laptop.test")


def test_no_https_holds_against_a_phone_until_https_is_given(laptop):
    for options in (["--no-https"], []):
        laptop.kill()
        assert start_https(laptop.start(*options)) == "https_off"
        assert not laptop.api("sync")["installable"] and https_port(laptop) is None
    laptop.kill()
    assert https_port(laptop.start("--https")) and start_https(laptop) is None


def test_an_address_that_no_phone_would_accept_starts_nothing(laptop):
    assert start_https(laptop, "bank.example") == "not_covered"
    assert start_https(laptop, 7) and https_port(laptop) is None
    laptop.kill()
    assert https_port(laptop.start()) is None


def test_the_first_time_a_busy_port_is_passed_over(laptop):
    with ExitStack() as stack:
        with suppress(OSError):  # It is busy already.
            stack.enter_context(socket.create_server(("127.0.0.1", laptop.port + 1)))
        assert start_https(laptop) is None
        assert https_port(laptop) != laptop.port + 1
        handshake(https_port(laptop), laptop.request("/temoin-root.crt").read(), "laptop.test")


@pytest.mark.parametrize("named", [False, True])
def test_the_port_of_installed_apps_is_waited_for_while_http_is_served(laptop, named):
    start_https(laptop)
    port, root = https_port(laptop), laptop.request("/temoin-root.crt").read()
    laptop.kill()
    with socket.create_server(("127.0.0.1", port)):
        laptop.start(*(("--https", "--https-port", port) if named else ()))
        until(lambda: f"Port {port} is taken" in laptop.terminal())
        assert start_https(laptop) == "port_taken" and https_port(laptop) is None
    assert until(lambda: https_port(laptop)) == port
    handshake(port, root, "laptop.test")


def test_the_port_of_installed_apps_is_never_suggested_for_http(laptop):
    start_https(laptop)
    port = https_port(laptop)
    laptop.kill()
    with socket.create_server(("127.0.0.1", laptop.port)):
        result = serve(laptop.data)
    assert_plain(result, "--port ")
    assert f"--port {port};" not in result.stderr


def test_what_a_host_prints_or_shows_over_https_sends_guests_to_http(laptop):
    script = laptop.send(Script())
    start_https(laptop)
    context = ssl.create_default_context(cadata=laptop.request("/temoin-root.crt").read())
    with closing(HTTPSConnection("127.0.0.1", https_port(laptop), context=context)) as phone:
        for path in ("/api/sync", f"/print/{script.id}/slips"):
            phone.request("GET", path, headers={"Cookie": laptop.cookie})
            answer = phone.getresponse()
            text = answer.read().decode()
            assert f"laptop.test:{laptop.port}" in text and "https:" not in text
            assert "Strict-Transport-Security" not in answer.headers


@pytest.mark.exhaustive
def test_a_root_made_by_the_release_vouches_for_the_name_and_each_new_address(tmp_path):
    release = Laptop(tmp_path / "data", cwd=the_release(tmp_path / "release"))
    with release.running("--https", "--https-port", "0"):
        root, port = release.request("/temoin-root.crt").read(), https_port(release)

    with Networks(tmp_path) as networks:
        laptop = networks.laptop().join_wifi("192.168.1.20").start()

        def is_accepted(name):
            with suppress(ssl.SSLCertVerificationError):
                return handshake(port, root, name, laptop.device.socket(socket.SOCK_STREAM))

        assert is_accepted(laptop.lasting_name) and is_accepted("192.168.1.20")
        assert not is_accepted("10.7.0.5")
        laptop.join_wifi("10.7.0.5")
        until(lambda: is_accepted("10.7.0.5"))
        assert is_accepted(laptop.lasting_name)
