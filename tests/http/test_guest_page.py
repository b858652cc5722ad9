"""What a guest's own page says through an evening, and what it never holds."""

import re

import pytest

from host.cli.demo import NAMES
from host.web.guest import page as route
from tests.support.busy_evening import busy_evening, seat_table
from tests.support.crowd import CROWD, many_games
from tests.support.room import Room
from tests.support.script import Script, amours


@pytest.fixture
def room(organiser):
    return Room(busy_evening(), organiser)


def source(room, name, query=""):
    return room.get(f"/s/{room.script.token(name)}{query}").text


def test_a_guest_in_two_games_finds_their_table_first_and_the_boards_own_scores(room):
    table, love = room.guest("Hugo").all(".game")
    assert table.texts("header") == [
        "Game: Candyman Your table Terrace With Anaïs, Basile and Félix."
    ]
    assert love.texts("header") == ["Game: Love and Betrayal"]
    for game, panel in zip((love, table), room.board().all(".panel"), strict=True):
        assert game.all("tbody")[0].texts("tr") == panel.texts("li")
        assert len(game.all(".role")) == 1
    assert table.texts("aria-current") == ["Hugo −1 −1"]
    assert love.texts("aria-current") == ["Gaëlle & Hugo 1"]
    assert [ring.attributes["aria-label"] for ring in love.all("tbody")[0].all("svg")] == [
        "1 double ring",
        *["1 single ring"] * 2,
    ]


def test_a_game_without_roles_has_its_table_rules_and_scores(organiser):
    page = Room(Script(NAMES[:3]).start("magie"), organiser).guest("Chloé")
    assert page.texts(".companions") == ["With Anaïs and Basile."]
    assert page.texts(".minute")[0].startswith("The rules in a minute Empty your hand")
    assert len(page.all("tbody")[0].all("tr")) == 3 and page.all(".role") == []


def test_between_games_a_guest_has_their_result_their_place_and_what_is_on(room):
    room.script.play("stop")
    page = room.guest("Basile")
    assert page.texts(".victors") == ["Anaïs wins!"]
    assert page.texts("summary")[0] == "Final scores Your points: 1"
    assert page.texts(".place") + page.texts(".tally") == [
        "Your place: 4 of 6",
        "1 game played · 0 wins",
    ]
    seat_table(room.script, "magie", ["Hugo", "Inès", "Léon"], "Hall")
    page = room.guest("Zoé")
    assert "Welcome!" in page.text and "You will be ranked once" in page.text
    assert page.texts("li") == ["Love and Betrayal", "White Magic, Black Magic · Hall"]
    assert room.guest("Hugo").all(".elsewhere") == []


def test_the_standings_follow_an_undo_a_rename_and_a_shelved_game(room):
    def leaders():
        return room.guest("Zoé").all(".ladder")[0].all("tbody")[0].texts("tr")

    script = room.script
    script.play("stop")
    assert leaders()[:3] == ["1 Anaïs 3", "1 Léon 3", "3 Hugo 2"]
    script.write("shelve", game=script.game.id, shelved=True)
    assert leaders() == ["1 Léon 3", "2 Hugo 1", "2 Inès 1"]
    script.write("shelve", game=script.game.id, shelved=False)
    assert leaders()[0] == "1 Anaïs 3"
    script.undo()
    assert leaders()[0] == "1 Léon 3" and "Gaëlle & Hugo" in room.guest("Inès").text
    script.write("rename", guest=script.ids["Hugo"], name="Ugo")
    assert leaders()[1] == "2 Ugo 1" and "Hugo" not in room.guest("Inès").text


def test_a_guest_far_down_the_standings_sees_the_leaders_and_their_own_line(organiser):
    page = Room(many_games(CROWD, 15), organiser).guest(CROWD[0])
    assert page.all(".ladder")[0].all("tbody")[0].texts("tr")[5:] == ["33 Invité 00 1"]
    assert "Your place: 33 of 34" in page.text and "28 more players are ranked." in page.text


def test_whoever_is_out_is_told_so_and_keeps_their_line(room):
    [love] = room.guest("Chloé").all(".game")
    assert room.guest("Chloé").all(".out")[0].texts("b") == ["You are out of this game."]
    assert love.texts("aria-current") == ["Chloé out 0"]
    assert room.guest("Chloé").texts(".elsewhere") == ["Candyman · Terrace"]
    room.script.play("join", player="Zoé")
    room.script.play("leave", player="Hugo")
    love, table = room.guest("Hugo").all(".game")
    assert table.texts("aria-current") == ["Hugo has left −1 −1"] and table.all(".role") == []
    assert table.texts(".notice") == ["You are out of this game."]
    assert room.guest("Anaïs").texts(".companions") == ["With Basile, Félix and Zoé."]


def test_both_guests_are_told_when_a_seat_changes_hands(room):
    [role] = room.guest("Hugo").all(".game")[0].texts(".role-title")
    room.script.step("seat", seat="Hugo", guest="Zoé")
    page = room.guest("Zoé")
    assert page.texts(".notice") == ["You have taken over from Hugo, score included."]
    assert (page.texts(".role-title"), page.texts("aria-current")) == ([role], ["Zoé · −1"])
    page = room.guest("Hugo")
    assert page.texts(".notice") == ["Candyman · Terrace: Zoé has taken over your seat."]
    assert len(page.all(".game")) == 1
    room.script.undo()
    assert room.guest("Hugo").all(".notice") == room.guest("Zoé").all(".game") == []


def test_an_absent_guest_is_told_what_to_do_and_a_removed_one_hears_no_more(room):
    script = room.script
    script.write("timer", running=True, elapsed=0, limit=60_000)
    script.write("status", guest=script.ids["Zoé"], status="absent")
    page = room.guest("Zoé")
    assert "down as away" in page.text and "Léon" in page.text and "Timer" in page.text
    script.write("status", guest=script.ids["Zoé"], status="removed")
    assert room.guest("Zoé").text == (
        "Noces de coton Zoé You are no longer on this evening’s list. "
        "If that is a mistake, tell your host."
    )


def test_a_rehearsal_is_marked(organiser):
    script = Script()
    script.entries[0]["rehearsal"] = True
    assert "Rehearsal with pretend guests" in source(Room(script, organiser), "Hugo")


def test_the_timer_and_the_games_limit_read_true_without_script(room, monkeypatch):
    script = room.script
    script.write("timer", running=True, elapsed=0, limit=300_000)
    began = script.entries[-1]["at"]
    script.write("clock", game=script.game.id, running=False, elapsed=1000, limit=600_000)
    monkeypatch.setattr(route, "now", lambda: began + 65_000)
    timer, limit = room.guest("Hugo").all(".countdown")
    assert timer.texts("small") + timer.texts("b") == ["When this page was loaded", "3:55"]
    assert limit.texts("small") + limit.texts("b") == ["Paused", "9:59"]
    assert room.guest("Hugo").all(".ended") == []
    monkeypatch.setattr(route, "now", lambda: began + 400_000)
    assert [clock.texts("b") for clock in room.guest("Hugo").all(".ended")] == [["0:00"]]


def test_the_page_speaks_the_guests_language_unless_they_ask_for_another(room, stranger):
    def spoken(query="", **headers):
        room.board()
        page = stranger.get(f"/s/{token}{query}", headers=headers).text
        words = {"fr": "Votre table", "en": "Your table"}
        [code] = re.findall('<html lang="(..)"', page)
        assert words[code] in page and {"fr": "Vendu", "en": "Sold"}[code] in page
        return code

    script, token = room.script, room.script.token("Hugo")
    assert (spoken(), spoken(**{"Accept-Language": "fr"})) == ("en", "fr")
    script.write("language", guest=script.ids["Hugo"], language="fr")
    assert (spoken(**{"Accept-Language": "en"}), spoken("?lang=xx")) == ("fr", "fr")
    assert spoken("?lang=en") == "en"
    script.write("slip", guest=script.ids["Hugo"], token="n" * 26)
    assert '<html lang="fr"' in room.get(f"/s/{token}").text


def test_no_page_moves_with_a_wish_or_holds_a_token(room, monkeypatch):
    monkeypatch.setattr(route, "now", lambda: 0)  # Each page tells the time.

    def pages():
        answers = {name: room.get(f"/s/{script.token(name)}") for name in script.ids}
        return {name: (each.headers["ETag"], each.text) for name, each in answers.items()}

    script = room.script
    before = pages()
    script.write("apart", guests=script.seats(["Hugo", "Inès"]), apart=True)
    script.write("child", guest=script.ids["Zoé"], child=True)
    script.write("child", guest=script.ids["Hugo"], child=True)
    assert pages() == before
    tokens = [*script.evening.tokens, "b" * 26]
    assert not [token for token in tokens for _, page in before.values() if token in page]


def test_a_preview_is_neutral_and_changes_nothing(room, app, stranger):
    room.board()
    site, path = app.extensions["temoin"], f"/s/{room.script.token('Hugo')}"
    log = room.get(f"/api/evenings/{room.script.id}/entries").json
    page = stranger.get(path).text
    head = page.partition("</head>")[0]
    assert head == source(room, "Zoé").partition("</head>")[0] and "Noces" not in head
    assert '<meta property="og:title" content="Your page for the evening">' in head
    assert "og:description" in head and 'name="description"' in head
    assert stranger.get(re.search('og:image" content="http://laptop.test(.*)"', head)[1]).data
    assert [role.attributes.get("open", "no") for role in room.guest("Hugo").all(".role")] == [
        "no"
    ] * 2
    stranger.head(path)
    assert room.get(f"/api/evenings/{room.script.id}/entries").json == log
    assert not site.reached_at
    stranger.get(path, headers={"If-None-Match": ""})  # Only a poll sends that header.
    assert site.reached_at


def test_games_that_nobody_ended_keep_their_roles_and_the_page_stays_light(organiser):
    script = amours()
    for _ in range(12):
        script.start("candyman").step("deal", order=list(range(13)))
    page = Room(script, organiser).guest("Hugo")
    assert (len(page.all(".role")), len(page.all(".scores"))) == (13, 3 + 1)
