"""What the host knows of guests, on the laptop's pages: hints and languages show, wishes never."""

import re

import pytest
from flask import get_template_attribute

from host.cli.demo import NAMES
from host.evening.views.names import full_names
from host.web.common.content.roles import card_of
from host.web.guest import page as route
from tests.support.holders import invited, log_of
from tests.support.particulars import say
from tests.support.room import BOARD, Reader, Room
from tests.support.script import Script, amours, whole_evening

HINT = "<i>Tom’s</i> {lover} cousin"
VISIT = re.compile(r"data-visit=\S+")


def test_nothing_that_the_laptop_shows_or_prints_depends_on_a_wish(organiser, monkeypatch):
    monkeypatch.setattr(route, "now", lambda: 0)  # A guest's page tells the time.
    script = whole_evening().start("amours", NAMES[:8])
    script.play("couples", pairs=[NAMES[i : i + 2] for i in (0, 2, 4, 6)])
    script.step("deal", order=[0, 1, 2, 3], side_a=["Basile"])
    script.write("board", token=BOARD)
    paths = [f"/b/{BOARD}", *(f"/s/{script.token(name)}" for name in NAMES)]
    sheets = ["slips", "scores.csv", "souvenir", "certificates", f"ink/{script.game.id}"]
    sheets += [f"record/{game}.json" for game in script.evening.games]
    paths += [f"/print/{script.id}/{sheet}" for sheet in sheets]

    def shown():
        address = f"/api/evenings/{script.id}/entries"
        assert organiser.post(address, json={"entries": script.entries}).json == {"refused": []}
        answers = [organiser.get(path) for path in paths]
        assert {answer.status_code for answer in answers} == {200}
        return [VISIT.sub("", answer.text) for answer in answers]

    before = shown()
    for pair in (["Anaïs", "Basile"], ["Chloé", "Félix"], ["Hugo", "Léon"]):
        script.write("apart", guests=script.seats(pair), apart=True)
    assert shown() == before
    assert not any("side_a" in text for text in before)
    script.write("rename", guest=script.ids["Hugo"], name="Hugues")
    assert shown() != before


def test_a_captain_of_two_guests_who_are_kept_apart_is_not_told(organiser):
    script = Script().start("candyman", NAMES[:4])
    say(script, "Anaïs", hint=HINT, language="fr", child=True)
    script.write("apart", guests=script.seats(NAMES[:2]), apart=True, game=script.game.id)
    organiser.post(f"/api/evenings/{script.id}/entries", json={"entries": script.entries})
    captain = invited(organiser, evening=script.id, game=script.game.id)
    kinds = {entry["kind"] for entry in log_of(captain, script)}
    assert kinds == {"evening", "guest", "game", "hint", "language"}


def test_an_ink_slip_has_the_hints_of_those_it_names_and_no_other(organiser):
    script = amours()
    say(script, "Djamel", hint=HINT)
    slips = Room(script, organiser).paper(f"ink/{script.game.id}").all(".ink")
    hinted = {slip.texts(".ink-name")[0]: slip for slip in slips if HINT in slip.text}
    assert hinted.keys() == {"Anaïs", "Chloé"}
    assert hinted["Anaïs"].texts(".ink-hint") == [HINT]
    assert f"Your spouse, in public: Djamel ({HINT})." in hinted["Chloé"].text


def test_a_guests_page_has_their_lovers_hint_and_no_other(organiser, stranger):
    script = amours()
    say(script, "Djamel", hint=HINT)
    organiser.post(f"/api/evenings/{script.id}/entries", json={"entries": script.entries})
    pages = {name: Reader(stranger.get(f"/s/{script.token(name)}").text) for name in script.ids}
    assert [name for name, page in pages.items() if HINT in page.open[0].text] == ["Anaïs", "Chloé"]


def test_every_lover_has_a_line_once_anyone_at_the_table_has_a_hint(organiser):
    script = amours()
    room = Room(script, organiser)
    assert room.paper(f"ink/{script.game.id}").texts(".ink-hint") == []
    say(script, "Djamel", hint=HINT)
    lines = room.paper(f"ink/{script.game.id}").texts(".ink-hint")
    assert lines == [HINT, *["One of tonight’s players"] * 11]


@pytest.mark.parametrize(("game", "lines"), [("amours", [HINT]), ("candyman", [])])
def test_a_pages_card_has_a_hint_only_in_a_game_whose_cards_name_people(game, lines, app):
    script = amours()
    if game != "amours":
        script.start(game).step("deal", order=list(range(13)))
    say(script, "Djamel", hint=HINT)
    evening = script.evening
    with app.test_request_context():
        card = card_of(script.game.table, script.ids["Anaïs"], full_names(evening), evening.guests)
        html = get_template_attribute("role.html", "role_card")(card)
    assert Reader(str(html)).open[0].texts(".role-hint") == lines


def test_a_seat_that_changes_hands_takes_its_new_holders_hint_and_language(organiser):
    script = amours()
    script.ids["Zoé"] = script.write("guest", name="Zoé", token="z" * 26)
    say(script, "Djamel", hint="Gone")
    say(script, "Zoé", hint="Just in", language="fr")
    script.step("seat", seat="Djamel", guest="Zoé")
    sheet = Room(script, organiser).paper(f"ink/{script.game.id}")
    assert sheet.texts(".ink-hint")[0] == "Just in" and "Gone" not in sheet.text
    assert [s.texts(".ink-name") for s in sheet.all(".ink") if "Votre" in s.text] == [["Zoé"]]


@pytest.mark.parametrize("sheet", ["en", "fr"])
def test_each_slip_is_in_its_guests_language_or_else_the_sheets(sheet, organiser):
    script = amours()
    say(script, "Anaïs", language="fr")
    say(script, "Basile", language="en")
    room, spoken = Room(script, organiser), ["fr", "en", sheet]
    for path, part, words in [
        ("slips", ".slip", {"en": ["Scan this"], "fr": ["Scannez"]}),
        (
            f"ink/{script.game.id}",
            ".ink",
            {"en": ["Your secret", "Mark "], "fr": ["Votre", "Repère "]},
        ),
    ]:
        page = room.paper(f"{path}?lang={sheet}")
        for slip, code in zip(page.all(part), spoken, strict=False):
            assert slip.attributes["lang"] == code
            assert all(word in slip.text for word in words[code]), slip.text
        assert ("solid lines" in page.texts(".sheet-note")[0]) == (sheet == "en")


def test_slips_for_a_hat_name_their_table(organiser):
    script = Script(NAMES[:4])
    game = script.write("game", game="candyman", players=script.seats(NAMES[:4]), table="Terrace")
    names = Room(script, organiser).paper(f"ink/{game}").texts(".ink-name")
    assert names == ["Game: Candyman · Terrace"] * 4


def test_a_guest_whose_language_is_not_translated_reads_the_devices(organiser):
    script = amours()
    say(script, "Hugo", language="zz")
    address = f"/api/evenings/{script.id}/entries"
    assert organiser.post(address, json={"entries": script.entries}).json == {"refused": []}
    sheets = (f"/print/{script.id}/{sheet}" for sheet in ("slips", f"ink/{script.game.id}"))
    for path in (f"/s/{script.token('Hugo')}", *sheets):
        page = organiser.get(path, headers={"Accept-Language": "fr"})
        assert page.status_code == 200 and 'lang="fr"' in page.text and 'lang="zz"' not in page.text
