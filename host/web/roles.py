"""A role's card in the reader's language, for a guest's page, the guide and paper."""

from collections.abc import Mapping
from dataclasses import astuple

from flask_babel import gettext as _

from host.evening.table import SomeTable
from host.games import DEALERS
from host.games.rules import Card
from host.language import filled


def card_of(table: SomeTable, seat: str, names: Mapping[str, str]) -> Card | None:
    if not (role := table.role(seat)):
        return None
    people = {part: names[table.holder(other)] for part, other in role.seats.items()}
    return worded(DEALERS[table.rules].CARDS[role.card], people)


def worded(card: Card, people: Mapping[str, str]) -> Card:
    return Card(*(filled(_(line), people) for line in astuple(card)))
