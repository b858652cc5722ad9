from playwright.sync_api import expect

from host.demo import NAMES
from tests.support.script import amours


def test_two_games_keep_their_own_orders_and_a_rematch_leaves_out_who_went_home(phone, laptop):
    script = amours()
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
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
    expect(orders).to_have_text(["Hugo gives their ring to Jules."])
    phone.saved().page.reload()
    expect(orders).to_have_text(["Hugo gives their ring to Jules."])
    phone.tap("Undo")
    expect(orders).to_have_text(["No token or card changes hands."])
    phone.tap("The previous list was already done?")
    expect(orders).to_have_text(["Jules gives their ring to Hugo."])

    phone.tap("White Magic, Black Magic", "More", "End the game now", "Rematch").sees("3 players")
