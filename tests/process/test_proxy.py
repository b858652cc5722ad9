"""A laptop behind a proxy that it was told to trust."""

from tests.support.laptop import Laptop


def test_behind_a_tunnel_one_guests_typos_lock_nobody_else_out(tmp_path):
    laptop = Laptop(tmp_path / "data").start(TEMOIN_TRUST_PROXY="10.0.0.0/24, ::1 127.0.0.1")

    def guess(guest):
        return laptop.request("/s?code=AAAAAAAA", headers={"X-Forwarded-For": guest}).status

    try:
        assert [guess("203.0.113.7") == 429 for _ in range(6)] == [False] * 5 + [True]
        assert guess("203.0.113.8") != 429
    finally:
        laptop.kill()
