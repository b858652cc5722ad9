"""A role's card in the reader's language, for a guest's page, the guide and paper."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass

from flask_babel import gettext as _

from host.evening.guests import Guest
from host.evening.table import SomeTable
from host.games import DEALERS
from host.games.rules import RoleWording
from host.i18n.language import filled


@dataclass(frozen=True)
class DealtCard(RoleWording):
    """`hint` is about whoever the title names. If one card of a table has room for it, all do."""

    hint: str | None = None
    rules: str = ""
    role: str = ""  # Its key in the game's `CARDS`, which names its cameo.

    @property
    def showable(self) -> bool:
        """A secret that lasts the whole game is never shown to the table."""
        return DEALERS[self.rules].EACH_ROUND


def is_being_checked(table: SomeTable) -> bool:
    """After a contradiction, roles that follow the game's events may no longer be true."""
    return bool(table.deal and table.deal.contradicted_by and not DEALERS[table.rules].EACH_ROUND)


def card_of(
    table: SomeTable, seat: str, names: Mapping[str, str], guests: Mapping[str, Guest] | None = None
) -> DealtCard | None:
    """With the evening's `guests`, those whom it names come with their hints."""
    if is_being_checked(table) or not (role := table.role(seat)):
        return None
    cards = DEALERS[table.rules].CARDS
    seats = table.state.players
    hints = {each: guests[table.holder(each)].hint if guests else "" for each in seats}
    hinted = any(hints.values()) and any("{" in card.title for card in cards.values())
    people, below = {}, "" if hinted else None
    for part, other in role.seats.items():
        people[part] = names[table.holder(other)]
        if hinted and f"{{{part}}}" in cards[role.card].title:
            # A blank would tell a neighbour that it names someone who has no hint.
            below = hints[other] or _("One of tonight’s players")
        elif hints[other]:
            people[part] += f" ({hints[other]})"
    words = vars(worded(cards[role.card], people))
    return DealtCard(**words, hint=below, rules=table.rules, role=role.card)


def nameless_card(rules: str, role: str) -> DealtCard:
    """For a role that is drawn from a hat."""
    return DealtCard(**vars(worded(DEALERS[rules].CARDS[role], {})), rules=rules, role=role)


def worded(card: RoleWording, people: Mapping[str, str]) -> RoleWording:
    return RoleWording(*(filled(_(line), people) for line in astuple(card)))
