import re

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from host.evening.evening import Evening
from host.i18n.language import catalogue
from tests.support.paper import Paper
from tests.support.script import Script, amours


def couple(phone, name):
    return phone.page.get_by_role("listitem").filter(
        has=phone.page.locator(".partners"), has_text=name
    )


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.journey
def test_a_whole_evening_from_pasted_names_to_the_winners(language, new_phone, laptop):
    _ = catalogue(language).gettext
    phone, guest = new_phone(language=language).pair(), new_phone(language=language)
    phone.tap(f"{_('Play')} {_('Love and Betrayal')}").type(_("Your name"), NAMES[0])
    phone.type(_("The others"), "\n".join(NAMES[1:])).tap(_("Continue"), _("Everyone’s phone"))
    phone.tap(_("Let the app deal"), _("Begin play"))
    phone.tap(_("More"), _("The deal"), _("Print the slips"), _("On this Wi-Fi"))
    phone.page.wait_for_url("**/slips*")
    links = [code.text for page in Paper(phone.page).codes() for code in page]
    slips = dict(zip(NAMES, links, strict=True))
    phone.tap(_("Back"), _("Back to the game"))

    def role(name):
        """The guest's lover and spouse, as their own slip shows them."""
        guest.page.goto(slips[name])
        guest.page.get_by_text(_("Show my role")).tap()
        lover, spouse = (
            guest.page.locator(f"[data-slot={s}]").inner_text() for s in ("title", "does")
        )
        return lover, spouse.rstrip(".").split()[-1]

    [cupid] = [name for name in NAMES if role(name)[0] == _("Black Cupid")]
    hero = next(name for name in NAMES if name != cupid)

    # One guest marries three times, before Cupid alone: three doubles, and six singles to Cupid.
    for _wedding in range(3):
        lover, taps = role(hero)[0], phone.taps
        phone.tap(_("Wedding"), hero, lover, cupid, cupid, _("Record")).sees(
            _("On the table")
        ).saved()
        assert phone.taps - taps == 6
        assert role(hero)[1] == lover

    phone.tap(_("Cupid"), hero, role(hero)[0], _("Cupid is right"), _("Record"))
    phone.sees(_("Cupid has more rings than any couple.")).tap(_("Undo")).saved()
    phone.page.reload()
    phone.sees(_("The story so far"))
    laptop.kill()
    laptop.start()

    spouse = role(hero)[1]
    phone.tap(_("Divorce"), hero, role(spouse)[0], _("Confesses"), _("Record"))
    phone.sees(_("Cupid needed strictly more.")).saved()
    [evening] = laptop.api("evenings")
    folded = Evening(laptop.entries(evening["id"]))
    [game] = folded.games.values()
    winners = [folded.guests[seat].name for seat in game.table.result().winners]
    assert hero in winners and len(winners) == 2
    headline = {"en": "{} and {} win!", "fr": "{} et {} gagnent\xa0!"}[language].format(*winners)
    phone.sees(
        headline,
        {"en": "6 rings: 3 double rings", "fr": "6 alliances\xa0: 3 alliances doubles"}[language],
    )
    assert [note.kind for note in game.notes] == ["taken_back"]


def test_real_cards_a_denied_divorce_in_six_taps_and_the_cards_that_move(phone, laptop):
    phone.open(laptop.send(Script().start("amours")).path)
    phone.tap("Couples and family", "We use the real cards", *NAMES[:12]).sees(
        "Maëlys is the Black Cupid."
    )
    phone.tap("Continue", "Record", "Wedding", "Anaïs")
    phone.sees("Anaïs marries…")
    assert phone.choices() == list(NAMES[2:12])
    phone.tap("Djamel", "Hugo", "Basile").sees("Anaïs and Djamel marry. Basile and Chloé are out.")
    phone.tap("Record", "Yes").sees(
        "Chloé gives their Betrayal card to Anaïs.", "Hugo takes 1 single ring."
    )
    expect(couple(phone, "Anaïs").get_by_role("img", name="1 double ring")).to_be_visible()

    taps = phone.taps
    phone.tap("Divorce", "Anaïs", "Hugo", "Denies it", "Félix", "Record")
    assert phone.taps - taps == 6
    phone.sees("Djamel keeps 1 double ring from the old couple.")
    expect(couple(phone, "Djamel")).to_contain_text("Éloïse")


def test_a_wrong_witness_is_corrected_in_place(phone, laptop):
    script = amours()
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    script.play("divorce", accuser="Léon", named="Djamel", confessed=True)
    phone.open(laptop.send(script).path)
    line = phone.page.get_by_role("listitem").filter(has_text="Witnesses: Hugo and Inès")
    line.get_by_role("button", name="Correct").tap()
    phone.tap("Second witness", "Félix", "Record").sees("Witnesses: Hugo and Félix.")
    expect(couple(phone, "Félix")).to_contain_text("1 ring")
    expect(couple(phone, "Inès")).to_contain_text("0 rings")


def test_a_name_that_ends_in_a_full_stop_ends_the_sentence(phone, laptop):
    script = laptop.send(amours(["Anaïs", "Chloé M.", "Chloé Petit", *NAMES[3:]]))
    phone.open(script.path).tap("Wedding", "Anaïs", "Djamel", "Hugo", "Chloé P.")
    phone.sees(re.compile(r"Witnesses: Hugo and Chloé P\.$"))
    page = laptop.request(f"/s/{script.token('Anaïs')}").read().decode()
    assert "Your spouse, in public: Chloé M.<" in page


def test_the_end_lists_the_couples_from_the_richest_down(phone, laptop):
    script = amours(NAMES[:12], order=None)
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Khadija"])
    script.play("wedding", lovers=["Éloïse", "Inès"], witnesses=["Basile", "Chloé"])
    script.play("stop")
    phone.open(laptop.send(script).path).sees("Éloïse and Inès win!")
    for listed in (".plate .row", ".couple"):
        firsts = ["Éloïse", "Anaïs", "Gaëlle", "Khadija"]
        expect(phone.page.locator(listed)).to_contain_text(firsts)


def test_a_guests_page_follows_the_game_and_a_new_holder_gets_the_secret(phone, new_phone, laptop):
    script = laptop.send(amours())
    guest = new_phone()
    guest.page.goto(f"{laptop.url}/s/{script.token('Félix')}")
    lover = guest.page.locator(".role-title").filter(visible=True)
    guest.never_sees("Your secret lover").page.get_by_text("Show my role").tap()
    guest.sees("Your spouse, in public: Éloïse.")
    expect(lover).to_have_text("Chloé")

    phone.open(script.path).tap("Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record")
    guest.sees("Show my role").page.get_by_text("Show my role").tap()
    expect(lover).to_have_text("Anaïs")

    phone.tap("More", "Someone comes or goes", "Someone takes over a seat", "Anaïs")
    phone.type("Or someone who has just arrived", "Zoé").tap("Add", "Record")
    expect(couple(phone, "Zoé")).to_contain_text("2 rings")
    guest.sees("Show my role").page.get_by_text("Show my role").tap()
    expect(lover).to_have_text("Zoé")


def test_the_host_sees_their_own_role_only_while_holding(phone, laptop):
    phone.open(laptop.send(amours()).path).tap("My role", "Anaïs")
    phone.button("Hold to see").hover()
    assert "Djamel" not in phone.page.content()
    phone.page.mouse.down()
    phone.sees("Djamel", "Your spouse, in public: Basile.")
    phone.page.mouse.up()
    assert "Djamel" not in phone.page.content()
    phone.page.reload()
    phone.sees("I am not Anaïs").tap("Back").open_notes().sees(
        "Anaïs holds a host’s phone", "on the host’s phone: Anaïs."
    )


def test_the_lover_of_a_guest_who_left_is_revealed_on_purpose_and_for_good(phone, laptop):
    phone.open(laptop.send(amours()).path).tap(
        "More", "Someone comes or goes", "Someone leaves the game", "Anaïs", "Stays"
    )
    phone.tap("They did not say: reveal it").sees("Reveal this lover?").tap("Reveal")
    phone.sees("Anaïs and Djamel are out.").tap("Record", "Undo")
    phone.open_notes().sees("Role revealed to the host: Anaïs.")


def test_arranged_marriages_keep_the_couples_and_deal_the_lovers(phone, laptop):
    phone.open(laptop.send(Script(NAMES[:8]).start("amours")).path)
    phone.tap("Couples and family", "Arranged marriages", *NAMES[7::-1], "Continue", "Record").sees(
        "The roles are dealt."
    )
    expect(couple(phone, "Hugo")).to_contain_text("Gaëlle")


def test_sorted_sides_marry_across_and_cupid_comes_from_the_larger(phone, laptop):
    script = laptop.send(Script(NAMES[:9]).start("amours"))
    phone.open(script.path).tap("Couples and family", "Sort the sides first", *NAMES[:3])
    expect(phone.button("Let the app deal")).to_be_disabled()
    phone.tap(NAMES[3], "Let the app deal").sees("4 couples").saved()
    state = Evening(laptop.entries(script.id)).games[script.game.id].table.state
    assert [script.name(pair.partners[0]) for pair in state.couples] == list(NAMES[:4])
    assert script.name(state.cupid) in NAMES[4:]


def test_with_chosen_lovers_nothing_is_dealt_and_an_accuser_may_have_no_lover(phone, laptop):
    script = laptop.send(Script(NAMES[:8]))
    phone.open(script.path).tap("New game", "Love and Betrayal", "Anaïs", "Chosen lovers", "Hugo")
    phone.sees("This game needs 8 to 16 players. Add 1 more.").tap("Hugo", "Continue")
    phone.tap("Pass my phone", "Couples and family", "Arranged marriages", *NAMES[:8])
    phone.tap("Continue", "Record", "Begin play")
    phone.tap("Divorce", "Anaïs", "Chloé", "Denies it", "No lover", "Record")
    phone.sees("Anaïs and Basile are out.", "3 couples").saved()
    assert "deal" not in [entry["kind"] for entry in laptop.entries(script.id)]


def test_back_takes_back_one_choice_and_a_reload_loses_none(phone, laptop):
    phone.open(laptop.send(amours()).path).tap("Wedding", "Anaïs", "Félix").sees("first witness?")
    phone.page.go_back()
    phone.sees("Anaïs marries…").tap("Djamel", "Hugo").page.reload()
    phone.sees("second witness?").tap("Inès", "Record").sees("5 couples")
    for _ in range(5):
        phone.page.go_forward()
    phone.sees("This is already recorded").tap("Back to the game").sees("5 couples")


def test_the_guide_is_one_tap_away_drawn_for_this_table_in_either_language(phone, laptop):
    phone.open(laptop.send(amours()).path).tap("Rules").sees("In one minute")
    first_step = phone.page.get_by_role("img", name="A row of the women’s Betrayal cards.")
    expect(first_step.locator(".card")).to_have_count(6)
    phone.page.get_by_role("radio", name="16").check()
    expect(first_step.locator(".card")).to_have_count(8)
    phone.tap("Weddings", "Français").sees("En une minute").page.go_back()
    phone.sees("Le récit de la partie")


@pytest.mark.offline
def test_the_clock_is_right_after_sleep_a_reload_a_pause_and_more_time(phone, laptop):
    phone.open(laptop.send(amours()).path).tap("Start the clock", "Game clock", "30 min").saved()
    laptop.kill()  # Or it would tell the phone the real time.
    timer = phone.page.get_by_role("timer")

    def sleep(minutes):
        now = phone.page.evaluate("Date.now()")
        phone.page.clock.set_system_time(now / 1000 + 60 * minutes)

    sleep(20)
    expect(timer).to_have_text(re.compile(r"^20:\d\d"))
    phone.tap("Pause").sees("Paused")
    sleep(60)
    phone.tap("Resume")
    sleep(11)
    phone.sees("Time is up").tap("Add 5 min").sees(re.compile(r"[45]:\d\d left"))
    phone.tap("Pause").sees("Paused")
    shown = timer.inner_text()
    assert shown.startswith("31:")
    laptop.start()
    phone.saved().page.reload()
    expect(timer).to_have_text(shown)
