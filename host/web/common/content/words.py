"""What the room calls people and games."""

from collections.abc import Mapping

from flask_babel import gettext as _
from flask_babel import ngettext

from host.evening.game import Game
from host.evening.table import SomeTable
from host.evening.views.results import batches
from host.games import GAMES
from host.games.panels import Words
from host.i18n.language import filled
from host.web.common.site import listed

LETTERS_AT_ONCE = 125  # Two of the longest names, or some fifteen ordinary ones.


class Sentence(str):
    """A game fills in its sentences with `format`, which here is `filled`."""

    def format(self, *_positional: object, **values: object) -> str:
        return filled(self, values)


def words_at(table: SomeTable, names: Mapping[str, str]) -> Words:
    return Words(
        lambda sentence: Sentence(_(sentence)),
        lambda one, many, count: Sentence(ngettext(one, many, count)),
        listed,
        lambda seat: names[table.holder(seat)],
    )


def title_of(game: Game) -> str:
    return at_table(_(GAMES[game.rules].ABOUT.title), game)


def at_table(words: str, game: Game) -> str:
    return f"{words} · {game.table_name}" if game.table_name else str(words)


def verdict(winners: list[str]) -> str:
    if not winners:
        return str(_("Nobody wins."))
    sentence = ngettext("{names} wins!", "{names} win!", len(winners))
    return filled(sentence, {"names": listed(winners)})


def short_verdict(winners: list[str]) -> str:
    """For above a list in which the winners are crowned."""
    if len(batches(winners, LETTERS_AT_ONCE)) < 2:
        return verdict(winners)
    return filled(_("{count} players share the win."), {"count": len(winners)})


def verdict_in_parts(winners: list[str]) -> list[str]:
    """Each is short enough for a strip of the screen, and true by itself."""
    parts = batches(winners, LETTERS_AT_ONCE)
    if len(parts) < 2:
        return [verdict(winners)]
    shared = _("{count} players share the win, among them {names}.")
    return [filled(shared, {"count": len(winners), "names": listed(part)}) for part in parts]
