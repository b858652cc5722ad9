from playwright.sync_api import expect

from host.demo import NAMES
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
    phone.tap("Noces de coton", "Rename, save or delete").type(
        "Name of the evening", "Noces d’or"
    ).tap("Rename")
    other.sees("Noces d’or")
    phone.tap("Rename, save or delete", "Delete the evening").sees("Delete “Noces d’or”?").tap(
        "Delete"
    )
    phone.sees("Welcome")
    other.sees("Welcome")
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
    phone.tap("Candyman", "Start the game").sees("Round 1 of 15")
    phone.tap("Love and Betrayal").sees("6 couples").tap("Candyman").sees("Round 1 of 15")


def test_people_come_and_go_and_the_next_game_has_those_who_are_here(phone, laptop):
    script = laptop.send(Script([*NAMES[:6], "Kim"]).start("candyman", NAMES[:5]))
    seat, newcomer = ("More", "Someone takes over a seat"), "Or someone who has just arrived"
    phone.open(script.path).tap(*seat, "Anaïs").type(newcomer, "basile").tap("Add")
    phone.sees("is already playing").type(newcomer, "Zoé").tap("Add").sees("Zoé takes over")
    phone.tap("Cancel", *seat, "Anaïs").type(newcomer, "kim").tap("Add", "Record")
    phone.tap(*seat, "Basile")
    assert phone.choices() == ["Félix"]
    phone.tap("Someone who was absent", "Anaïs", "Record", "Back").sees("Here: 6 of 7")

    phone.tap("New game", "Assassin", "Chloé", "A set number of rounds", "Add guests")
    phone.type("Names, one a line", "Noé").tap("Add", "Back to the players").sees("6 players")
    expect(phone.page.locator(".chip[aria-pressed=false]")).to_have_text(
        ["Chloé Candyman", "Basile Absent"]
    )
    phone.tap("Basile", "Start the game").sees("Round 1 of 5", "Pause")
    phone.tap("Back").sees("8 guests")


def test_a_new_name_must_be_visible_but_a_stored_one_stays(phone, laptop):
    script = laptop.send(Script(["\u202e", "Hugo"]))
    phone.open(f"/e/{script.id}/guests").sees("2 guests").tap("Hugo")
    phone.type("Name", "\u3164\u2066").tap("Rename").sees("only invisible characters")
    phone.type("Name", "Hu\x07go").tap("Rename").sees("cannot be shown")
    assert laptop.entries(script.id) == script.entries
