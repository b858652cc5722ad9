import re

import pytest

from host.i18n.language import LANGUAGES
from host.web.guide.help import page_names


@pytest.fixture(params=["app", "shared"])
def visitor(request):
    return request.getfixturevalue(request.param).test_client()


@pytest.mark.parametrize("language", LANGUAGES)
def test_anyone_reaches_every_page_by_its_links_and_stays_in_their_language(visitor, language):
    seen, waiting = set(), {f"/help?lang={language}"}
    while waiting:
        seen.add(address := waiting.pop())
        response = visitor.get(address)
        assert response.status_code == 200 and f'<html lang="{language}">' in response.text
        article = response.text.partition("<article")[2].partition("</article>")[0]
        assert "&lt;!--" not in article
        waiting |= set(re.findall(r'href="([^"]+)"', article)) - seen
    assert seen == {f"/help/{page}".rstrip("/") + f"?lang={language}" for page in page_names()}


def test_the_help_follows_the_browsers_language(stranger):
    assert "<h1>Aide</h1>" in stranger.get("/help/", headers={"Accept-Language": "fr-CA"}).text
    assert "<h1>Help</h1>" in stranger.get("/help?lang=de").text


@pytest.mark.parametrize("page", ["nothing", "README", "play.md", "..", "%2E%2E%2Famours%2Fguide"])
def test_an_unknown_page_is_not_found(stranger, page):
    assert stranger.get(f"/help/{page}").status_code == 404


def test_a_laptop_and_a_server_each_explain_their_own_start(app, shared):
    laptop, server = (each.test_client().get("/help/install").text for each in (app, shared))
    assert "temoin shortcut" in laptop and "recovery link" not in laptop
    assert "recovery link" in server and "temoin shortcut" not in server
    assert "Paired devices" in laptop and "Paired devices" in server
