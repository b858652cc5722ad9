"""A shared server behind the documented Caddyfile."""

import pytest

from tests.support.laptop import until

pytestmark = pytest.mark.exhaustive


def test_each_visitor_answers_for_their_own_typos_whoever_they_claim_to_be(caddy):
    def guess(source, claim):
        headers = {"X-Forwarded-For": claim, "Origin": caddy.url}
        return caddy.request("/api/pair", {"code": "AAAA-AAAA"}, headers, source).status

    assert [guess("127.0.0.2", f"127.0.0.{n}") for n in range(3, 9)] == [400] * 5 + [429]
    assert guess("127.0.0.3", "127.0.0.2") == 400


def test_with_temoin_off_caddy_says_so_and_logs_no_token(caddy):
    token = "t" * 26
    assert caddy.request("/health").text == "ok\n"
    caddy.server.kill()
    answer = caddy.request(f"/s/{token}")
    until(lambda: "connection refused" in caddy.log.read_text(), seconds=10)
    assert answer.status == 503 and "Try again" in answer.text and "Réessayez" in answer.text
    assert token not in caddy.log.read_text()
