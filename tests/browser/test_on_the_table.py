from playwright.sync_api import expect

from host.cli.demo import NAMES
from tests.support.script import amours


def test_two_games_keep_their_own_orders_and_a_rematch_leaves_out_who_went_home(phone, laptop):
    script = amours()
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    script.write("rings", rings=True)
    love = script.path
    script.start("magie", NAMES[:4]).play("play", player="Anaïs", row="white", value=1, count=2)
    script.play("challenge", challenger="Basile", honest=False)
    script.write("status", guest=script.ids["Chloé"], status="absent")
    laptop.send(script)
    orders = phone.page.locator(".last-step li")

    phone.open(love).sees("Whoever loved Chloé now loves Anaïs.").tap("Done")
    phone.tap("White Magic, Black Magic").sees("The row starts again").tap("Done")
    phone.tap("Love and Betrayal").sees("5 couples").never_sees("On the table")
    phone.button("Correct").first.tap()
    phone.tap("First witness", "Jules", "Record")
    expect(orders).to_contain_text(["Jules should hold 1 single ring."])
    phone.saved().page.reload()
    expect(orders).to_contain_text(["Jules should hold 1 single ring."])
    phone.tap("Done").never_sees("On the table").page.reload()
    phone.sees("5 couples").never_sees("On the table").tap("Undo")
    expect(orders).to_contain_text(["Hugo should hold 1 single ring."])
    assert not any("orders" in entry for entry in laptop.entries(script.id))

    phone.tap("White Magic, Black Magic", "More", "End the game now", "Rematch").sees("3 players")


def test_done_after_one_of_two_weddings_then_undo_twice_takes_back_both(phone, laptop):
    phone.open(laptop.send(amours(order=None)).path)
    phone.tap("Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record", "Yes", "Done")
    phone.tap("Wedding", "Éloïse", "Hugo", "Jules", "Anaïs", "Record")
    phone.sees("Jules takes 1 single ring.").tap("Undo").sees("Hugo should hold 1 single ring.")
    phone.tap("Undo").sees(
        "Inès and Jules should hold no ring.", "Éloïse & Félix", "Anaïs & Basile"
    )


def test_a_newcomer_is_shown_their_role_and_not_left_with_an_old_slip(phone, laptop):
    script = amours(NAMES[:12])
    script.write("ink", game=script.game.id)
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    lover, newcomer = script.lover("Félix"), script.write("guest", name="Zoé", token="z" * 26)
    assert lover == "Anaïs"  # The slip says Chloé, who is out.
    script.step("seat", seat=script.ids["Félix"], guest=newcomer)
    phone.open(laptop.send(script).path).tap("Show Zoé their role", "I am Zoé")
    phone.button("Hold to see").hover()
    phone.page.mouse.down()
    phone.sees("Your secret lover", lover).never_sees("Chloé")


def test_a_table_is_asked_once_about_rings_and_can_change_its_mind(phone, laptop):
    script = laptop.send(amours())
    card = phone.page.locator(".last-step")
    phone.open(script.path).sees("6 couples").never_sees("ring tokens")
    phone.tap("Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record").sees("ring tokens?")
    phone.tap("No", "Wedding", "Éloïse", "Hugo", "Jules", "Anaïs", "Record").sees("now loves Hugo")
    expect(card).not_to_contain_text("ring")
    phone.tap("More", "Play with ring tokens").sees("Jules takes 1 single ring.")
