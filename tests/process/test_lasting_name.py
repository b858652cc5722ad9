"""What a laptop announces, and when, heard from another device on the same made-up Wi-Fi."""

import select
import subprocess
import sys

import pytest

from tests.support.laptop import environment, until
from tests.support.network import AAAA, NSEC, Networks
from tests.support.script import amours


@pytest.fixture
def networks(tmp_path):
    with Networks(tmp_path) as made:
        yield made


@pytest.fixture
def laptop(networks):
    made = networks.laptop().join_wifi("192.168.1.20")
    yield made
    assert "Traceback" not in made.terminal()


@pytest.fixture
def neighbour(networks):
    return networks.device().join("192.168.1.31")


def is_silent(ear):
    return not select.select([ear], [], [], 0)[0]


def print_for_elsewhere(laptop):
    path = f"/print/{laptop.send(amours()).id}/slips?where=elsewhere"
    return laptop.request(path, headers={"Cookie": laptop.cookie}).read().decode()


def test_no_other_test_can_announce():
    with pytest.raises(RuntimeError, match="only in a namespace"):
        import zeroconf  # noqa: F401
    command = [sys.executable, "-c", "import zeroconf"]
    child = subprocess.run(command, env=environment(), capture_output=True, text=True)
    assert "only in a namespace" in child.stderr


def test_the_name_is_announced_once_asked_for_and_follows_the_laptop(laptop, neighbour):
    ear = neighbour.listening()
    name = laptop.start().lasting_name
    assert laptop.api("sync")["name"] == "" and is_silent(ear)
    assert neighbour.resolve(name) == []

    assert f"{name}:1901/s" in print_for_elsewhere(laptop)
    assert until(lambda: neighbour.resolve(name)) == ["192.168.1.20"]
    assert [kind for kind, _ in neighbour.ask(name, AAAA)] == [NSEC]

    # The second time with the same address, as when a phone's cable is plugged in again.
    neighbour.join("10.0.7.9")
    for _ in range(2):
        laptop.device.leave()
        assert laptop.api("sync")["name"] == f"http://{name}:1901"
        laptop.join_wifi("10.0.7.4")
        assert until(lambda: neighbour.resolve(name)) == ["10.0.7.4"]


def test_a_restart_with_no_network_keeps_the_name_and_announces_it_later(laptop, neighbour):
    print_for_elsewhere(laptop.start())
    name = laptop.lasting_name
    laptop.kill()
    laptop.device.leave()
    assert laptop.start().api("sync")["name"] == f"http://{name}:1901"
    until(lambda: f"find this laptop at http://{name}:1901." in laptop.terminal())
    laptop.join_wifi("192.168.1.77")
    assert until(lambda: neighbour.resolve(name)) == ["192.168.1.77"]


def test_a_system_that_refuses_the_port_stops_nothing_and_is_asked_again(laptop, neighbour):
    with laptop.device.socket() as rival:
        rival.bind(("", 5353))
        assert laptop.start().lasting_name in print_for_elsewhere(laptop)
        assert neighbour.resolve(laptop.lasting_name) == []
        assert laptop.request("/health").status == 200
    assert until(lambda: neighbour.resolve(laptop.lasting_name)) == ["192.168.1.20"]


@pytest.mark.parametrize(
    "options",
    [
        ("--host", "127.0.0.1"),
        ("--public-url", "http://192.168.1.20:1901"),
        ("--shared", "--public-url", "http://192.168.1.20:1901"),
    ],
    ids=" ".join,
)
def test_a_name_that_is_on_is_not_announced_with(options, laptop, neighbour):
    laptop.data.mkdir()
    (laptop.data / "name").write_text("temoin-k7f2.local")
    (laptop.data / "name-is-on").touch()
    ear = neighbour.listening()
    laptop.announced = lambda: ":1901" in laptop.terminal()
    assert laptop.start(*options).request("/health").status == 200
    assert is_silent(ear)
    assert [neighbour.resolve("temoin-k7f2.local") for _ in range(3)] == [[]] * 3
