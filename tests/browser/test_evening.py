"""Round the games: the guest list before, the board during, the keepsakes after."""

import re

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from tests.support.guest_lists import EXPECTED, FOLDER
from tests.support.layout import CUT, OFF_SCREEN, SHOWN
from tests.support.paper import Paper
from tests.support.room import BOARD
from tests.support.script import Script, amours, whole_evening

SIXTEEN = (*NAMES, "Jean-Christophe", "Oscar", "W" * 60)
SMALLEST = """() => Math.min(...[...document.querySelectorAll(".who")].map(
    (name) => parseFloat(getComputedStyle(name).fontSize))) / innerHeight"""


@pytest.mark.journey
def test_a_file_is_previewed_with_its_doubts_then_added(phone, laptop):
    script = laptop.send(Script(["Hugo O'Neill"]))
    phone.open(f"/e/{script.id}/guests")
    phone.page.get_by_label("Read a file").set_input_files(FOLDER / "excel-french.csv")
    phone.sees("Not a name?", "Already on the list")
    assert len(laptop.entries(script.id)) == 2
    phone.tap("Add 7 guests").sees("8 guests", "Éloïse Lebœuf")
    phone.tap("Choose a game", "Love and Betrayal", "Éloïse Lebœuf", "Continue", "Pass my phone")
    phone.tap("Let the app deal", "Begin play", "Wedding")
    phone.sees("Who is getting married?")
    assert sorted(phone.choices()) == [
        "Anaïs",
        "Chloé M.",
        "Chloé P.",
        "Djamel",
        "Hugo",
        "Inès",
        "Jean-Noël",
        "Éloïse",
    ]


def test_an_ambiguous_paste_is_asked_about_and_those_who_declined_sit_out(phone, laptop):
    phone.open(f"/e/{laptop.send(Script([])).id}/guests")
    rows = [
        f"Camille Roux{'x' * n}\t{name}\t{'no' if n == 0 else 'yes'}"
        for n, name in enumerate(EXPECTED)
    ]
    phone.type("Names, one a line", "\n".join(rows)).tap("Add").sees("Which are the guests’ names?")
    phone.page.get_by_role("button", name="Anaïs Lefèvre, Jean-Noël").tap()
    phone.sees("Declined").tap("Add 8 guests").sees("Absent").tap("Choose a game")
    expect(phone.button("Love and Betrayal")).to_contain_text("Needs 1 more guest")
    phone.tap("Back", "Guests", "Who has arrived?", "Anaïs Lefèvre", "Back", "Choose a game")
    expect(phone.button("Love and Betrayal")).to_contain_text("Everyone can play")


@pytest.mark.parametrize(("width", "height"), [(1920, 1080), (1366, 768)])
@pytest.mark.offline
def test_the_board_fits_sixteen_players_announces_and_recovers(
    width, height, phone, new_phone, laptop
):
    script = amours(SIXTEEN)
    love = script.path
    script.start("candyman").play(
        "round", candyman="Hugo", police="Inès", buyers=["Léon"], accused=[], caught=True
    )
    phone.open(f"/e/{laptop.send(script).id}").tap("The television")
    link = phone.page.get_by_text(f"{laptop.url}/b/").inner_text()
    board = new_phone(viewport={"width": width, "height": height}, is_mobile=False)
    board.page.goto(link)
    expect(board.page.locator(".who")).to_have_count(8 + 16)
    assert board.page.evaluate(OFF_SCREEN) == 0
    assert board.page.evaluate(SMALLEST) >= 0.04

    phone.open(love).tap(
        "Timer", "5 min", "Back", "Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record"
    ).saved()
    expect(board.page.locator(".news.fresh")).to_contain_text(
        "Anaïs and Djamel marry.", timeout=5000
    )
    expect(board.page.get_by_role("timer")).to_contain_text("4:")
    laptop.kill()
    expect(board.page.get_by_text("Looking for the laptop")).to_be_visible()
    phone.tap("Undo")
    laptop.start()
    expect(board.page.locator(".who")).to_have_count(8 + 16)
    expect(board.page.get_by_text("Looking for the laptop")).to_be_hidden()
    assert board.page.evaluate(OFF_SCREEN) == 0
    assert laptop.request(link.replace("/b/", "/s/")).status == 404


def test_a_crowded_room_hears_everything_and_a_guest_knows_when_they_do_not(new_phone, laptop):
    names = [f"{number:02}{'W' * 58}" for number in range(30)]
    script = amours(names[:16])
    love = script.game
    script.play("wedding", lovers=[names[0], names[3]], witnesses=names[7:9])
    script.ids |= {n: script.write("guest", name=n, token=n[:26].lower()) for n in names[16:]}
    script.start("assassin").step("deal", order=list(range(30)))
    script.write("clock", game=script.game.id, running=True, elapsed=60_000, limit=60_000)
    script.write("board", token=BOARD)
    laptop.send(script)

    board = new_phone(viewport={"width": 1280, "height": 720}, is_mobile=False).page
    board.clock.install()
    board.goto(f"{laptop.url}/b/{BOARD}")
    expect(board.get_by_text("Time is up")).to_be_visible()
    seen = set()
    for _turn in range(9):
        assert (board.evaluate(CUT), board.evaluate(OFF_SCREEN)) == ([], 0)
        seen.update(board.evaluate(SHOWN))
        board.clock.fast_forward(5000)
    assert seen >= set(names) and len(seen) == 30 + 7

    guest = new_phone()
    guest.page.goto(f"{laptop.url}/s/{script.token(names[0])}")
    for role in guest.page.locator(".role").all():
        role.evaluate("(role) => role.removeAttribute('name')")  # As iOS 16 sees it.
        role.get_by_text("Show my role").tap()
    expect(guest.page.locator(".role[open]")).to_have_count(1)

    script.game = love
    script.play("stop")
    laptop.send(script)
    won = f"{names[0]} and {names[3]} win!"
    expect(board.locator(".newsflash")).to_contain_text(won)
    assert board.evaluate(CUT) == []
    guest.sees(won).context.set_offline(True)
    alert = guest.page.get_by_role("alert")
    expect(alert).to_contain_text(re.compile(r"Offline since \d\d:\d\d"), timeout=10_000)
    guest.context.set_offline(False)
    expect(alert).to_be_hidden()

    guest.page.goto(f"{laptop.url}/rules/amours")
    guest.page.get_by_role("radio", name="13").check()
    guest.tap("Français").sees("En une minute")
    expect(guest.page.get_by_role("radio", name="13")).to_be_checked()
    guest.open("/rules/amours/10").page.get_by_role("radio", name="13").check()
    guest.tap("Français").sees("En une minute")
    expect(guest.page.get_by_role("radio", name="13")).to_be_checked()


@pytest.mark.journey
def test_standings_pictures_and_keepsakes_tell_the_evening(phone, laptop):
    script = laptop.send(whole_evening())
    phone.open(f"/e/{script.id}").tap("Scores").sees("Three points for a game won")
    rows = [" ".join(row.split()) for row in phone.page.locator("tbody tr").all_inner_texts()]
    assert rows[:5] == [
        "1 Anaïs 4 1 / 2",
        "1 Basile 4 1 / 2",
        "1 Éloïse 4 1 / 2",
        "1 Félix 4 1 / 2",
        "5 Chloé 2 0 / 2",
    ]

    phone.open(script.path).page.get_by_text("What the picture shows").tap()
    phone.sees("Basile: 4, 5, 5")
    expect(
        phone.page.get_by_role("img", name="Each player’s total").locator("polyline")
    ).to_have_count(6)

    phone.open(f"/e/{script.id}/g/{script.love.id}")
    picture = phone.page.get_by_role("img", name="Who was married to whom")
    expect(picture.locator(".strip-title")).to_have_count(6)
    assert "In secret" not in phone.page.content()
    phone.tap("Reveal who loved whom", "Reveal").sees("In secret").open_notes().sees(
        "The host revealed every role."
    )
    expect(picture.locator(".secrets").first.locator(".affair")).to_have_count(6)

    phone.open(f"/e/{script.id}/keepsakes").tap("Wedding certificates").page.wait_for_url(
        "**/certificates*"
    )
    first, second, _third = Paper(phone.page, "Letter").texts
    assert (
        all(name in first for name in ("Anaïs", "Djamel", "Hugo", "Maëlys"))
        and second.count("Maëlys") == 1
    )
    phone.tap("Back", "The evening’s souvenir").page.wait_for_url("**/souvenir*")
    [page] = Paper(phone.page).texts
    for words in ("Anaïs and Éloïse", "Maëlys Weddings witnessed: 2", "Félix Culprits unmasked: 2"):
        assert words in page


def test_keepsakes_hold_the_longest_names_on_their_pages(phone, laptop):
    script = laptop.send(whole_evening([f"{letter}{'W' * 59}" for letter in "ABCDEFGHIJKLM"]))
    for sheet, pages in (("certificates", 3), ("souvenir", 2)):
        phone.page.goto(f"{laptop.url}/print/{script.id}/{sheet}?lang=fr")
        assert len(Paper(phone.page, "Letter").pages) == pages
        phone.page.emulate_media(media="print")
        assert phone.page.evaluate(
            "[...document.querySelectorAll('.sheet')].every(s => s.scrollWidth <= s.clientWidth)"
        )
