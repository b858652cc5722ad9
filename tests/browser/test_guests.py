import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from host.evening.evening import Evening
from tests.support.guest_lists import many_names
from tests.support.script import AWKWARD, Script, amours


def test_awkward_names_show_as_typed_to_the_host_and_to_guests(new_phone, laptop):
    script = laptop.send(amours(AWKWARD))
    phone = new_phone(width=320).pair().open(script.path)
    phone.tap("Wedding", "{a} %s", "明", "<b>Zoé</b>", "__proto__")
    phone.sees("{a} %s and 明 marry.", "Witnesses: <b>Zoé</b> and __proto__.").fits()
    phone.page.goto(f"{laptop.url}/s/{script.token('constructor')}")
    phone.page.get_by_text("Show my role").tap()
    phone.sees("<b>Zoé</b>", "Your spouse, in public: 明.").fits()


def test_a_bad_name_adds_nobody_and_stays_to_be_mended(new_phone, laptop):
    phone = new_phone(language="fr").pair().open(laptop.send(Script([])).path)
    phone.tap("Ajouter des invités", "Ajouter").sees("Saisissez d’abord un nom.")
    text = "Zoé " + "x" * 57
    phone.type("Les noms, un par ligne", text).tap("Ajouter").sees("au plus 60 caractères")
    expect(phone.page.get_by_role("textbox")).to_have_value(text)
    expect(phone.button("Zoé")).to_have_count(0)


@pytest.mark.journey
def test_guests_are_told_apart_renamed_removed_and_put_back(phone, laptop):
    script = laptop.send(Script([]))
    phone.open(script.path).tap("Add guests").type("Names, one a line", "Chloé, Chloé ; Hugo")
    phone.tap("Add").sees("Twice in this list").tap("Add 3 guests", "Chloé (2)")
    phone.type("Name", "Chloé P.").tap("Rename", "Hugo", "Remove from the list").sees("2 guests")
    phone.tap("Undo").sees("3 guests", "Chloé P.")


def test_a_list_is_reused_with_new_slips(phone, laptop):
    old, new = (
        laptop.send(Script(["Chloé", "Chloé", "Hugo"], "Last year")),
        laptop.send(Script(["Chloé"])),
    )
    phone.open(new.path).tap("Guests", "Reuse another evening’s guests", "Last year")
    phone.sees("3 guests", "Chloé (2)").saved()
    tokens = {entry.get("token") for entry in laptop.entries(new.id)}
    assert not tokens & old.evening.tokens.keys()


def test_an_evening_is_renamed_then_deleted_on_every_phone(phone, new_phone, laptop):
    script = laptop.send(Script())
    other = new_phone().pair()
    phone.tap("Noces de coton", "More").type("Name of the evening", "Noces d’or").tap("Rename")
    other.sees("Noces d’or")
    phone.tap("More", "Delete the evening").sees("Delete “Noces d’or”?").tap("Delete")
    for each in (phone, other):
        each.sees("Prepare a party").never_sees("Your evenings").never_sees("Past evenings")
    assert laptop.api(f"evenings/{script.id}/entries")["error"]["code"] == "evening_deleted"


def test_the_demo_opens_on_its_game(new_phone, laptop):
    laptop.kill()
    laptop.start("--demo")
    phone = new_phone().pair().sees("4 couples", "Black Cupid")
    assert "pair" not in phone.page.url


def test_the_games_list_says_what_fits_and_running_games_are_one_tap_apart(phone, laptop):
    script = laptop.send(amours())
    phone.open(f"/e/{script.id}").tap("New game")
    expect(phone.button("Candyman")).to_contain_text("Everyone can play")
    expect(phone.button("White Magic, Black Magic")).to_contain_text("For 5 of your 13 guests")
    phone.tap("Candyman", "Anaïs", "Continue", "Our own cards").sees("Round 1 of 15")
    phone.tap("Love and Betrayal").sees("6 couples").tap("Candyman").sees("Round 1 of 15")


def test_people_come_and_go_and_the_next_game_has_those_who_are_here(phone, laptop):
    script = laptop.send(Script([*NAMES[:6], "Kim"]).start("candyman", NAMES[:5]))
    seat, newcomer = (
        ("More", "Someone comes or goes", "Someone takes over a seat"),
        "Or someone who has just arrived",
    )
    phone.open(script.path).tap(*seat, "Anaïs").type(newcomer, "basile").tap("Add")
    phone.sees("is already playing").type(newcomer, "Zoé").tap("Add").sees("Zoé takes over")
    phone.tap("Cancel", *seat, "Anaïs").type(newcomer, "kim").tap("Add", "Record")
    phone.tap(*seat, "Basile")
    assert phone.choices() == ["Félix"]
    phone.tap("Someone who was absent", "Anaïs", "Record", "Back").sees("Here: 6 of 7")

    phone.tap(
        "New game", "Assassin", "I am not playing", "Chloé", "A set number of rounds", "Add guests"
    )
    phone.type("Names, one a line", "Noé").tap("Add", "Back to the players").sees("6 players")
    expect(phone.page.locator(".chip[aria-pressed=false]")).to_have_text(
        ["Chloé Candyman", "Basile Absent"]
    )
    phone.tap("Basile", "Continue", "Our own cards").sees("Round 1 of 5", "Pause")
    phone.tap("Back").sees("8 guests")


def test_a_new_name_must_be_visible_but_a_stored_one_stays(phone, laptop):
    script = laptop.send(Script(["\u202e", "Hugo"]))
    phone.open(f"/e/{script.id}/guests").sees("2 guests").tap("Hugo")
    phone.type("Name", "\u3164\u2066").tap("Rename").sees("only invisible characters")
    phone.type("Name", "Hu\x07go").tap("Rename").sees("cannot be shown")
    assert laptop.entries(script.id) == script.entries


def guests_in(laptop, script):
    guests = Evening(laptop.entries(script.id)).listed()
    return [guest.name + "!" * (guest.status == "absent") for guest in guests]


def test_the_host_has_the_last_word_in_the_preview(phone, laptop):
    script = laptop.send(Script([]))
    sheet = "Name,RSVP,Paid\nWren Quill +1,Bof,No\nAna Ben,Yes,Yes\nIda Fenn,No,Yes\nTotal,3,"
    name = "Name. To split it, put each person on a line."
    phone.open(f"/e/{script.id}/guests").type("Names, one a line", sheet).tap("Add")
    phone.sees("What does “Bof” mean?").tap("Coming").sees("A total", "A heading")
    phone.tap("Add and name their +1").type(name, "Lou").tap("Done")
    phone.tap("Edit: Ana Ben").type(name, "Ana\nBen").tap("Done", "Ben")
    phone.tap("Replies", "No, Yes Paid").never_sees("“Bof”").sees("Not coming · 1 guest")
    phone.page.reload()
    phone.tap("“Yes”", "No answer yet", "Add 4 guests").sees("4 guests").saved()
    assert guests_in(laptop, script) == ["Wren Quill!", "Lou!", "Ana", "Ida Fenn"]


@pytest.mark.offline
def test_one_line_is_read_too_and_with_the_laptop_off_the_host_picks_the_column(phone, laptop):
    script = laptop.send(Script([]))
    phone.open(f"/e/{script.id}/guests").type("Names, one a line", "- Garance (non)")
    phone.tap("Add", "Add 1 guest").type("Names, one a line", "Inès de la Tour").tap("Add")
    phone.sees("2 guests").saved()
    laptop.kill()
    phone.type("Names, one a line", "Ana\tYes\nBen\tNo").tap("Add")
    phone.sees("the phone only splits lines").tap("Ana, Ben", "Add 2 guests").sees("4 guests")
    laptop.start()
    phone.saved()
    assert guests_in(laptop, script) == ["Garance!", "Inès de la Tour", "Ana", "Ben"]


def test_a_pasted_line_is_read_even_if_it_looks_like_a_name(phone, laptop):
    script = laptop.send(Script([]))
    phone.open(f"/e/{script.id}/guests").type("Names, one a line", "Odile Absente")
    for keys in ("ControlOrMeta+a", "ControlOrMeta+x", "ControlOrMeta+v"):
        phone.page.keyboard.press(keys)
    phone.tap("Add", "Add 1 guest").sees("Who has arrived?").saved()
    assert guests_in(laptop, script) == ["Odile!"]


def test_guests_are_picked_from_an_address_book(phone, laptop):
    script = laptop.send(Script([]))
    names = [*many_names(250), "Zoé Brissac"]
    cards = "".join(f"BEGIN:VCARD\nVERSION:3.0\nFN:{name}\nEND:VCARD\n" for name in names)
    file = {"name": "contacts.vcf", "mimeType": "text/vcard", "buffer": cards.encode()}
    phone.open(f"/e/{script.id}/guests").page.get_by_label("Read a file").set_input_files(file)
    phone.sees("This list has 251 people", "Show more (51 left)").type("Find a name", "zoe")
    phone.tap("Zoé Brissac", "Add 1 guest").sees("1 guest").saved()
    assert guests_in(laptop, script) == ["Zoé Brissac"]


@pytest.mark.journey
def test_a_list_is_checked_then_read_again_and_its_couples_are_proposed(phone, laptop):
    script = laptop.send(Script([]))
    rows = ["Nom;RSVP", "Ana et Ben Roux;Oui", "Hans und Greta;Oui", "Invité 1;Oui", "Cléo;Non"]
    rows += [f"{name};Oui" for name in ("Dan", "Eva", "Félix", "Hugo", "Inès")]
    phone.open(f"/e/{script.id}/guests").type("Names, one a line", "\n".join(rows)).tap("Add")
    phone.sees("To check").tap("Accept 2 suggestions", "Add 10 guests")
    phone.tap("Dan", "Remove from the list", "Undo").sees("10 guests")
    phone.tap("Eva", "Remove from the list").sees("9 guests").saved()
    before = Evening(laptop.entries(script.id)).guests
    later = "\n".join([*rows[:3], "Cléo;Oui", "Dan;Non", *rows[6:], "Jules;Oui"])
    phone.type("Names, one a line", later).tap("Add").sees("Now coming", "You removed them")
    phone.tap("Apply 3 changes").sees("10 guests").saved()
    entries = laptop.entries(script.id)
    guests = Evening(entries).guests
    away = {guest.name: guest.status for guest in guests.values() if guest.status != "present"}
    assert away == {"Dan": "absent", "Eva": "removed"}
    assert all(guests[guest.id].token == guest.token for guest in before.values())
    phone.type("Names, one a line", later).tap("Add", "Change nothing").sees("10 guests").saved()
    assert laptop.entries(script.id) == entries

    phone.tap("Choose a game", "Love and Betrayal", "I am not playing", "Continue", "Pass my phone")
    phone.sees("2 couples on your list could start married").tap("Couples and family")
    phone.tap("Hans & Greta", "Done", "Let the app deal").sees("Begin play").saved()
    married = {guest.id for guest in guests.values() if guest.name in ("Hans", "Greta")}
    [couples] = (entry["event"] for entry in laptop.entries(script.id) if "event" in entry)
    assert married in map(set, couples["pairs"])


@pytest.mark.offline
def test_with_the_laptop_off_a_typed_name_is_checked_and_a_removed_guest_is_known(phone, laptop):
    script = Script(["Ana", "Ben"])
    script.write("status", guest=script.ids["Ben"], status="removed")
    phone.open(f"/e/{laptop.send(script).id}/guests").sees("1 guest").saved()
    laptop.kill()
    phone.type("Names, one a line", "Mme").tap("Add").sees("To check").tap("Back")
    phone.type("Names, one a line", "Ana\nBen\nCléo et Dan Roux\nInvité 1").tap("Add")
    phone.tap("Add Cléo Roux and Dan Roux", "Add nobody").sees("You removed them")
    phone.tap("Add 2 guests").type("Names, one a line", "Ben").tap("Add").sees("4 guests")
    laptop.start()
    phone.saved()
    assert guests_in(laptop, script) == ["Ana", "Ben", "Cléo Roux", "Dan Roux"]
