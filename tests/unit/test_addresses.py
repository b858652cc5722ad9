"""Which of a laptop’s addresses is offered to the room."""

import pytest

from host.cli import announce
from host.serving.addresses import likeliest_first


def test_the_rooms_wifi_comes_before_virtual_networks():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("vboxnet0", "192.168.56.1"),
        ("eth0", "169.254.3.3"),
        ("wlan0", "10.0.0.7"),
    ]
    assert likeliest_first(adapters) == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize(
    ("found", "words"),
    [([], "on no network"), (["10.0.0.7", "10.1.0.7"], "--public-url http://10.1.0.7:1901")],
)
def test_no_network_and_several_addresses_each_get_advice(found, words, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    announce.network(found, 1901)
    assert words in capsys.readouterr().out
