"""A shared server behind the project's own Caddyfile, over real HTTPS."""

import pytest

from tests.support.caddy import behind_caddy
from tests.support.laptop import until


@pytest.fixture(scope="module")
def caddy(tmp_path_factory):
    with behind_caddy(tmp_path_factory.mktemp("server")) as started:
        yield started


def test_a_phone_can_install_the_app_and_reload_it_with_the_server_off(
    caddy, playwright, launch_options, tmp_path
):
    with caddy.phone(playwright, launch_options, tmp_path) as phone:
        page = phone.open("/rules/amours").sees("In one minute").page
        assert page.url.startswith("https://") and page.evaluate("isSecureContext")
        # The app does this itself only for a host.
        page.evaluate("navigator.serviceWorker.register('/worker.js')")
        worker = page.evaluate("navigator.serviceWorker.ready.then((it) => it.active.scriptURL)")
        assert worker == f"{caddy.url}/worker.js"
        session = phone.context.new_cdp_session(page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        session.send("Network.clearBrowserCache")
        caddy.kill()
        try:
            page.reload()
            phone.sees("In one minute")
        finally:
            caddy.start()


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
    try:
        answer = caddy.request(f"/s/{token}")
        until(lambda: "connection refused" in caddy.log.read_text(), seconds=10)
    finally:
        caddy.server.start()
    assert answer.status == 503 and "Try again" in answer.text and "Réessayez" in answer.text
    assert token not in caddy.log.read_text()
