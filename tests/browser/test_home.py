"""An evening's home, a game's More and the room: how little they show, and where the rest is."""

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from host.evening.evening import Evening
from host.evening.views.names import short_names
from host.games import GAMES
from host.i18n.language import LANGUAGES, catalogue
from tests.support.crowd import crowd
from tests.support.games.contrats.start import contrats
from tests.support.programme import PROGRAMME
from tests.support.script import Script, amours, whole_evening

COMING = "Someone comes or goes"
OVERFLOW = "document.documentElement.scrollHeight - innerHeight"


def rows(phone):
    """Everything to tap between the title and the buttons under the thumb."""
    main = phone.page.get_by_role("main")
    return main.get_by_role("link").or_(main.get_by_role("button"))


@pytest.mark.journey
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_home_of_eleven_guests_and_one_game_fits_the_screen(language, new_phone, laptop):
    _, phone = catalogue(language).gettext, new_phone(language=language).pair()
    empty, dealt, playing, over = Script(NAMES[:11]), *(amours(NAMES[:11]) for _ in range(3))
    dealt.write("phase", game=dealt.game.id, phase="open")
    over.play("stop")
    for script in (empty, dealt, playing, over):
        script.write("programme", programme=PROGRAMME)
        phone.open(f"/e/{laptop.send(script).id}").button(_("Guests")).wait_for()
        expect(phone.button(_("Prepare"))).to_have_count(int(script in (empty, dealt)))
        assert rows(phone).count() <= 8
        assert phone.fits().page.evaluate(OVERFLOW) <= 0
        phone.open("/").page.wait_for_selector(".home-card", state="detached")


def test_the_rules_and_the_timer_are_one_tap_from_the_home_and_the_room(phone, laptop):
    script = laptop.send(Script(NAMES[:11]))
    phone.open(script.path).tap("Rules", "Candyman").sees("In one minute")
    laptop.send(script.start("assassin"))
    for page in ("", "/room"):
        phone.open(f"/e/{script.id}{page}").sees("Assassin").tap("Rules").sees("In one minute")
        assert phone.page.url.endswith("/rules/assassin/11")
        phone.tap("Back", "Timer").sees("5 min")


def test_what_left_the_home_is_under_guests_scores_and_more(phone, laptop):
    script = laptop.send(whole_evening())
    phone.open(f"/e/{script.id}").tap("Guests", "Invite a co-host").sees("/pair/")
    phone.page.reload()  # A code is shown only on a tap.
    phone.sees("A co-host runs").saved().never_sees("/pair/")
    phone.tap("Back", "Back", "Scores", "Keepsakes and files", "Back", "Candyman").sees("Rematch")
    phone.open(f"/e/{script.id}").tap("More", "Prepare")
    for row in ("Plan the evening", "Invitation", "Before the party"):
        phone.tap(row).never_sees("Print and play").tap("Back").sees("Print and play")


@pytest.mark.parametrize("rules", GAMES)
def test_a_games_more_has_six_rows_at_most_and_one_is_for_people(rules, phone, laptop):
    made = {"amours": amours, "contrats": contrats}.get(rules)
    script = laptop.send(made() if made else Script(NAMES[:6]).start(rules, NAMES[:5]))
    phone.open(script.path).tap("More").sees("End the game now")
    assert rows(phone).count() <= 6
    phone.tap(COMING).sees("Someone takes over a seat", "Who is still here?")
    phone.tap("Back", "End the game now", "More").sees("Name this table")
    assert rows(phone).count() <= 6
    phone.tap("Teach the game").page.wait_for_selector(".slide")


def test_the_room_shows_who_sits_where_and_counts_amours_as_a_table(phone, laptop):
    script = laptop.send(crowd(34))
    phone.open(script.path).tap("Seat everyone", "Love and Betrayal", "Propose tables")
    phone.page.locator(".dock button").last.tap()
    phone.sees("At a table: 34 of 34").never_sees("At no table").never_sees("Could also join")
    games = Evening(phone.saved().laptop.entries(script.id)).running()
    names = short_names(script.evening)
    for game in games:
        table = phone.button(f"Love and Betrayal · {game.table_name}")
        expect(table).to_contain_text(", ".join(names[seat] for seat in game.table.state.players))

    laptop.send(script.start("candyman", list(script.ids)[:6]))
    phone.sees("Candyman").never_sees("At no table").never_sees("Still in:")
    phone.page.get_by_text("Could also join a table: 28").tap()
    phone.tap("Join:").sees("Could also join a table: 27")
