"""The servers of two tests are forks of one process, and must still share nothing."""

from host.common.randomness import short_code
from tests.support.laptop import Laptop
from tests.support.script import amours


def guess(laptop, code):
    return laptop.request(f"/s?code={code}").status


def test_a_server_has_no_device_invitation_tombstone_or_guess_of_the_last(tmp_path_factory):
    script = amours()
    code = short_code(script.token("Hugo"))

    with Laptop(tmp_path_factory.mktemp("laptop") / "data").running() as last:
        last.send(script)
        assert [guess(last, "AAAA-AAAA") for _ in range(6)][-1] == guess(last, code) == 429
        last.api(f"evenings/{script.id}", method="DELETE")
        invitation = last.link.removeprefix(last.url)
        assert last.request(invitation).status == 303

    with Laptop(tmp_path_factory.mktemp("laptop") / "data").running() as laptop:
        assert laptop.request("/api/sync", headers={"Cookie": last.cookie}).status == 401
        assert "Set-Cookie" not in laptop.request(invitation).headers
        assert len(laptop.api("devices")) == 1  # The one that asks.
        assert laptop.entries(laptop.send(script).id) == script.entries
        assert guess(laptop, code) == 303
