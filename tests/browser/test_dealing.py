import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from host.cli.demo import NAMES
from host.common.randomness import short_code
from host.evening.evening import Evening
from tests.support.crowd import two_games
from tests.support.phone import guest_page
from tests.support.script import Script, amours

FOUR = NAMES[:4]


def show(guest):
    guest.page.locator("summary").first.tap()
    return guest.page.locator(".role-title").first.inner_text()


def scan(phone):
    picture = phone.page.get_by_role("img", name="QR code")
    expect(picture).to_have_js_property("complete", True)
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture.screenshot()))).text


@pytest.mark.offline
@pytest.mark.journey
def test_the_phone_goes_round_offline_and_the_reveal_fills_in_the_round(phone, laptop):
    phone.open(laptop.send(Script(FOUR).start("candyman")).path).sees("Round 1 of 15")
    laptop.kill()
    phone.tap("Pass my phone")
    roles = {}
    for name in FOUR:
        phone.sees(f"Give the phone to {name}").tap(f"I am {name}").button("Hold to see").hover()
        expect(phone.page.locator(".role-title")).to_have_count(0)
        phone.page.mouse.down()
        roles[phone.page.locator(".role-title").inner_text()] = name
        phone.sees("Let go when done").page.mouse.up()
        expect(phone.page.locator(".role-title")).to_have_count(0)
    phone.sees("That is everyone").page.go_back()
    phone.open_notes().sees("Seen by 4 of 4", "Anaïs, Basile, Chloé and Djamel.").never_sees(
        "Another look"
    )

    phone.page.get_by_role("link", name="Seen by").tap()
    phone.tap("Chloé", "I am Chloé", "Hold to see", "Show without holding", "Hide")
    phone.tap("Back to the game").sees("Show everyone their role").tap("Back to the game")
    expect(
        phone.open_notes().page.get_by_text("Another look on the host’s phone: Chloé.")
    ).to_have_count(1)

    phone.tap("Reveal the roles", "Reveal", "Everyone bought")
    phone.sees(f"{roles['Candyman']}, the Candyman, sells", f"{roles['Officer']}, the officer")
    phone.tap("Record").sees("Round 2 of 15").open_notes().sees("The host revealed every role.")


@pytest.mark.journey
def test_one_slip_shows_every_game_and_follows_each_new_round(phone, new_phone, laptop):
    script = amours().start("assassin", NAMES[:6])
    script.write("dealing", way="phones")
    phone.open(f"/e/{laptop.send(script).id}").tap("More", "Prepare", "Show the codes here").sees(
        "Only Anaïs may scan this."
    )
    guest = new_phone()
    guest.page.goto(scan(phone))
    guest.sees("Game: Assassin", "The app has dealt you no role", "Game: Love and Betrayal")
    assert scan(phone.tap("Next guest").sees("Only Basile")).endswith(script.token("Basile"))

    for number in (1, 2):
        phone.open(script.path).tap("Deal the roles").sees("Seen by 0 of 6").saved()
        expect(guest.page.locator(".round-number")).to_have_text(f"Round {number}", timeout=5000)
        show(guest)
        phone.sees("Seen by 1 of 6").tap("Reveal the roles", "Reveal", "The officer", "Record")
        phone.sees("The series")


def test_after_a_wedding_everyone_must_look_again(phone, new_phone, laptop):
    script = laptop.send(amours())
    show(guest_page(new_phone, script, "Hugo"))
    phone.open(script.path).sees("Seen by 1 of 13")
    phone.tap("Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record").sees("Seen by 0 of 11")


@pytest.mark.offline
def test_the_host_is_told_of_a_stranded_deal_and_of_changed_players(phone, laptop):
    script = Script(NAMES[:6]).start("candyman", NAMES[:5])
    phone.open(laptop.send(script).path).sees("How are roles given?").context.set_offline(True)
    phone.tap("Our own cards").sees("the king of spades for the officer, and 3 other cards")
    phone.tap("More", "The deal", "Everyone’s phone", "Back to the game")
    phone.sees("pages are out of date")
    phone.context.set_offline(False)
    phone.never_sees("pages are out of date").tap(
        "More", "Someone comes or goes", "Someone joins", "Félix", "Record"
    )
    phone.sees("The players have changed").open_notice().tap("Deal again").sees("Seen by 0 of 6")
    phone.never_sees("The players have changed")


def test_a_replaced_slip_dies_at_once_and_the_new_one_works(phone, new_phone, laptop):
    script = laptop.send(amours())
    guest = guest_page(new_phone, script, "Hugo")
    phone.open(f"/e/{script.id}/guests").tap("Hugo", "Replace their slip")
    guest.sees("This slip is unknown, or has been replaced.")
    assert laptop.request(guest.page.url).status == 404
    guest.page.goto(scan(phone.tap("Show their code")))
    assert show(guest) == "Éloïse"


def test_slips_printed_at_home_work_at_the_venue_by_their_short_code(new_phone, laptop):
    script = laptop.send(amours())
    sheet = (
        laptop.request(f"/print/{script.id}/slips", headers={"Cookie": laptop.cookie})
        .read()
        .decode()
    )
    code = short_code(script.token("Hugo"))
    assert code in sheet
    laptop.kill()
    laptop.name = "venue.test"
    laptop.start()
    phone = new_phone().pair().open(script.path).open_notice().sees("The slips may not open")
    guest = new_phone(java_script_enabled=False)
    guest.page.goto(f"{laptop.url}/s")
    guest.type("The eight characters inside your slip", code.replace("0", "o").replace("-", " "))
    guest.tap("Open my page")
    assert show(guest) == "Éloïse"
    guest.tap("Tell the host that I have seen it").sees("Show my role")
    phone.sees("Seen by 1 of 13")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_role_has_the_same_shape_and_colours_and_the_page_is_light(
    language, new_phone, laptop
):
    script = Script(NAMES[:6]).start("assassin")
    script.step("deal", order=list(range(6)))
    laptop.send(script)
    guest = new_phone(language=language, width=320)
    look = """card => JSON.stringify([card.getBoundingClientRect(), ...[card, ...card.children].map(
        (part) => ["color", "background", "font"].map((name) => getComputedStyle(part)[name]))])"""
    titles, looks = set(), set()
    for name in NAMES[:6]:
        guest.page.goto(f"{laptop.url}/s/{script.token(name)}")
        if not titles:
            sizes = """(art) => performance.getEntries()
                .filter((e) => /games|lessons[.]svg/.test(e.name) === art)
                .reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"""
            page, art = (guest.page.evaluate(sizes, art) for art in (False, True))
            assert page > 2000 and page + art < 50_000  # Art is fetched once.
        titles.add(show(guest))
        guest.page.evaluate("scrollTo(0, 0)")  # Playwright scrolls when it has to tap again.
        looks.add(guest.page.locator(".role-card").evaluate(look))
    assert (len(titles), len(looks)) == (6, 1)
    guest.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    expect(guest.page.locator(".role-card")).to_be_hidden()


def test_the_page_of_a_guest_in_two_games_is_whole_within_50_kb(new_phone, laptop):
    laptop.send(script := two_games("assassin"))
    guest = new_phone(language="fr")
    guest.page.goto(f"{laptop.url}/s/{script.token(NAMES[0])}")
    for lesson in guest.page.get_by_text("Les règles en une minute").all():
        lesson.tap()
    guest.page.wait_for_function(
        """() => [...document.querySelectorAll(".slide-picture, .cameo")]
            .every((drawing) => drawing.getBBox().width > 20)"""
    )
    assert guest.page.locator(".slides:visible, .cameo:visible").count() == 3
    sent = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"
    assert 20_000 < guest.page.evaluate(sent) < 50_000


@pytest.mark.offline
def test_a_reveal_that_arrives_late_does_not_show_the_next_deal(phone, laptop):
    script = Script(FOUR).start("candyman")
    script.step("deal", order=[0, 1, 2, 3])
    phone.open(laptop.send(script).path).sees("Reveal the roles").context.set_offline(True)
    phone.tap("Reveal the roles", "Reveal", "Cancel").sees("The roles, revealed")
    script.play("round", candyman="Anaïs", police="Basile", buyers=[], accused=[], caught=True)
    script.step("deal", order=[3, 2, 1, 0])
    laptop.send(script)
    phone.context.set_offline(False)
    phone.sees("Round 2 of 15").saved().never_sees("The roles, revealed")


def test_a_look_from_a_borrowed_seat_outlasts_the_undo(phone, laptop):
    script = Script(NAMES[:5]).start("candyman", FOUR)
    script.step("deal", order=[0, 1, 2, 3])
    script.step("seat", seat="Anaïs", guest="Éloïse")
    phone.open(laptop.send(script).path).tap(
        "My role", "Éloïse", "Show without holding", "Back", "Undo"
    )
    phone.sees("Undone").open_notes().sees("Éloïse (standing in for Anaïs)")


def test_the_passed_phone_stops_if_its_holder_leaves_the_game(phone, laptop):
    script = Script(NAMES[:5]).start("candyman")
    script.step("deal", order=[0, 1, 2, 3, 4])
    phone.open(laptop.send(script).path).tap("Pass the phone", "I am Anaïs", "Show without holding")
    script.play("leave", player="Anaïs")
    laptop.send(script)
    phone.sees("Give the phone to Basile").never_sees("Hold to see")


def test_a_deal_that_guests_know_never_changes_in_silence(phone, laptop):
    script = amours(NAMES[:8])
    laptop.send(script)

    def lovers():
        phone.saved()
        return Evening(laptop.entries(script.id)).games[script.game.id].table.deal

    phone.open(script.path).sees("The roles are dealt.").never_sees("Print")
    phone.open_notice().tap(
        "Pass the phone", "I am Anaïs", "Show without holding", "Hide", *["Skip"] * 7
    )
    phone.sees("Seen by 1 of 8", "Still to look: Basile, Chloé,").never_sees("That is everyone")
    phone.tap("Back to the game").never_sees("The roles are dealt.")

    phone.tap("Correct", "Split", "Hugo", "Gaëlle", "Continue").sees("everyone keeps their lover")
    phone.tap("Record").sees("4 couples")
    assert lovers() == script.game.table.deal
    phone.tap("Correct", "Split", "Split", "Hugo", "Éloïse", "Gaëlle", "Félix", "Continue")
    phone.sees("every guest must look again").tap("Record").sees("The roles are dealt.")
    assert lovers().id != script.game.table.deal.id
    phone.tap("Undo").sees("Undone").tap("More", "The deal", "Deal again")
    phone.sees("1 guest has seen this deal.")
    phone.tap("Cancel")
    assert lovers() == script.game.table.deal


def everyone_looks(script):
    for guest in script.ids.values():
        script.write("seen", game=script.game.id, guest=guest, mark=script.game.mark)


def test_correcting_a_wedding_from_before_a_new_deal_says_so_and_deals_afresh(phone, laptop):
    script = amours()
    script.play("wedding", lovers=["Anaïs", "Félix"], witnesses=["Hugo", "Inès"])
    second = script.step("deal", order=[0, 1, 2, 3, 4])
    everyone_looks(script)
    phone.open(laptop.send(script).path).tap("My role", "Anaïs").sees("Hold to see")
    phone.never_sees("Show it to everyone").tap("Back")
    phone.page.get_by_role("button", name="Correct", exact=True).first.tap()
    phone.sees("Anaïs and Félix marry.").never_sees("must look again")
    phone.page.get_by_role("button", name="Newlywed Félix").tap()
    phone.tap("Djamel").sees("The app deals new lovers: every guest must look again.")
    phone.tap("Record").sees("The roles are dealt.", "Seen by 0 of 11").saved()
    assert Evening(laptop.entries(script.id)).games[script.game.id].table.deal.id != second


def test_a_reveal_that_is_cancelled_leaves_the_host_with_a_secret(phone, laptop):
    phone.open(laptop.send(amours()).path).tap(
        "More", "Someone comes or goes", "Someone leaves the game", "Anaïs", "Stays"
    )
    phone.tap("They did not say: reveal it", "Reveal").sees("are out.").tap("Cancel")
    phone.open_notice().sees("You know a secret.")


def test_a_look_on_a_page_that_was_cut_off_counts_once_it_is_back(phone, new_phone, laptop):
    script = laptop.send(amours())
    brief, guest = (guest_page(new_phone, script, name) for name in ("Anaïs", "Hugo"))
    brief.page.locator(".role").evaluate(
        """(role) => {
        role.addEventListener("toggle", () => role.open = false, { once: true });
        role.open = true;
    }"""
    )
    guest.context.set_offline(True)
    with guest.page.expect_event("requestfailed", lambda request: request.method == "POST"):
        show(guest)
    guest.context.set_offline(False)
    phone.open(f"{script.path}/deal").sees("Seen by 1 of 13")
    expect(phone.button("Hugo")).to_contain_text("Has seen it")


def test_a_tap_on_hold_to_see_is_in_the_story_but_does_not_count_as_seen(phone, laptop):
    phone.open(laptop.send(amours()).path).open_notice().tap("Pass the phone", "I am Anaïs")
    phone.button("Hold to see").evaluate(
        """(button) => ["pointerdown", "pointerup"].forEach((type) =>
        button.dispatchEvent(new PointerEvent(type, { bubbles: true })))"""
    )
    phone.tap("I am not Anaïs", "Skip", "I am Basile", "Show without holding", "Hide", "Stop")
    phone.open_notes().sees("Seen by 1 of 13", "on the host’s phone: Anaïs and Basile.")


@pytest.mark.offline
def test_settling_a_clash_asks_before_it_changes_roles_and_calls_guests_back(phone, laptop):
    script = amours()
    phone.open(laptop.send(script).path).sees("Seen by").context.set_offline(True)
    phone.tap("Wedding", "Éloïse", "Hugo", "Jules", "Léon", "Record")
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    everyone_looks(script)
    laptop.send(script)
    phone.context.set_offline(False)
    phone.open("/held").tap("Record this result").sees("Change roles that guests have seen?")
    phone.tap("Cancel", "Record this result", "Change the roles").sees("All settled")
    phone.open(script.path).sees("Have everyone look at their role again.", "Seen by 0 of 9")


def test_a_correction_that_reopens_a_revealed_game_leaves_the_host_with_a_secret(phone, laptop):
    script = amours(NAMES[:9])
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    last = script.play("cupid", named=["Éloïse", "Hugo"], right=True)
    script.write("reveal", game=script.game.id)
    wrong = {"type": "cupid", "named": ["Éloïse", "Gaëlle"], "right": False}
    script.step("amend", target=last, event=wrong)
    phone.open(laptop.send(script).path).open_notice().sees("You know a secret.")
