"""A shared server is put back to a snapshot while a host's phone stays open."""

import shutil

import pytest

from tests.support.laptop import SharedServer, temoin, until
from tests.support.script import Script


@pytest.fixture
def laptop(tmp_path):
    with SharedServer(tmp_path / "data").running() as server:
        yield server


def test_the_phone_gives_back_an_evening_and_a_deletion_after_a_lost_disk(phone_of_host, tmp_path):
    phone, file = phone_of_host, tmp_path / "snapshot"
    server = phone.laptop
    old = server.send(Script(title="Effacée"))
    phone.sees("Effacée")
    temoin("snapshot", file, "--data", server.data)
    server.api(f"evenings/{old.id}", method="DELETE")
    recent = server.send(Script(title="Récente"))
    phone.sees("Récente").never_sees("Effacée")
    server.kill()
    shutil.rmtree(server.data)
    assert temoin("restore", file, "--data", server.data).returncode == 0
    server.start()
    until(lambda: [each["name"] for each in server.api("evenings")] == ["Récente"])
    assert server.entries(recent.id) == recent.entries
    phone.saved().never_sees("Effacée")


@pytest.fixture
def phone_of_host(new_phone, laptop):
    phone = new_phone()
    laptop.api("sync")
    name, value = laptop.cookie.split("=")
    phone.context.add_cookies([{"name": name, "value": value, "url": laptop.url}])
    return phone.open("/")
