"""Walks through every screen, for the layout tests and for `make screenshots`.

A tour is a module whose `tour(phone, _)` yields a name at each screen. `_` translates. A game's
is `tests/support/games/<game>/tour.py`; the others are here.
"""

from importlib import import_module
from pkgutil import iter_modules

from host.games import GAMES
from host.i18n.language import catalogue

MODULES = {
    **{module.name: f"{__name__}.{module.name}" for module in iter_modules(__path__)},
    **{game: f"tests.support.games.{game}.tour" for game in GAMES},
}
TOURS = sorted(MODULES)
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def walk(name, phone, language):
    for screen in import_module(MODULES[name]).tour(phone, catalogue(language).gettext):
        phone.page.wait_for_selector(":not(.splash) > h1", state="attached")
        phone.never_sees(catalogue(language).gettext("One moment…"))
        phone.page.evaluate(TWO_FRAMES)  # So that its effects have run.
        yield screen
