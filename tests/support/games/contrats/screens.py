"""Steps on the screens of Contrats."""

import re

from playwright.sync_api import expect

from tests.support.games.contrats.tour import NAMES

TWO = NAMES[:2]


def at(phone, script):
    phone.laptop.send(script)
    return phone.pair().open(script.path)


def fill(phone, title, operation=4, cover=2, reward=5):
    phone.type("Target (optional)", title).type("Operation", str(operation))
    return phone.type("Cover", str(cover)).type("Reward", str(reward))


def has_account(phone, name, hits, markers, money):
    row = phone.page.get_by_role("row").filter(has_text=name)
    expect(row.get_by_role("cell")).to_have_text([hits, "", money])
    expect(row.get_by_role("img")).to_have_accessible_name(re.compile(f"^{markers} marker"))


def correct(phone, sentence):
    line = phone.page.get_by_role("listitem").filter(has_text=sentence)
    line.get_by_role("button", name="Correct").tap()
