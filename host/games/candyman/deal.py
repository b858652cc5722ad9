"""The secret roles of one round of Candyman. Each draw ignores the ones before it."""

from collections.abc import Mapping, Sequence

from host.common.translatable import N_
from host.games.candyman.rules import Candyman, Event, Round
from host.games.fields import Fields
from host.games.rules import Role, RoleWording

Cards = Mapping[str, str]

EACH_ROUND = True


def round_number(game: Candyman) -> int:
    return game.played + 1


def size(game: Candyman) -> int:
    """How many things to shuffle: the players present."""
    return len(game.roster.present)


def deal(game: Candyman, order: Sequence[int], options: Fields) -> Cards:
    """The first player drawn is the Candyman, and the second the officer."""
    present = game.roster.present
    candyman, police = present[order[0]], present[order[1]]
    return {**dict.fromkeys(present, "citizen"), candyman: "candyman", police: "police"}


def outlasts(event: Event) -> bool:
    """A deal ends with its round."""
    return not isinstance(event, Round)


def follow(cards: Cards, game: Candyman, event: Event) -> Cards:
    """Nothing contradicts a deal: objecting when someone leaves would give their role away."""
    return cards


def role(cards: Cards | None, game: Candyman, seat: str) -> Role | None:
    """Nothing for someone who joined after the deal, or who has left."""
    if cards is None or seat not in cards or seat in game.roster.away:
        return None
    return Role(cards[seat])


# Texts of about one length, so that no role can be told from across the table.
CARDS = {
    "candyman": RoleWording(
        N_("Your role"),
        N_("Candyman"),
        N_("Sell a sweet to everyone but the officer."),
        N_("Wink at a player to sell them a sweet, and never let the officer see you do it."),
    ),
    "police": RoleWording(
        N_("Your role"),
        N_("Officer"),
        N_("Catch the Candyman before the last sweet."),
        N_("Show your role and name a suspect. You may try again, but a mistake costs a point."),
    ),
    "citizen": RoleWording(
        N_("Your role"),
        N_("Citizen"),
        N_("Buy a sweet, or get yourself accused."),
        N_("When someone winks at you, say “Sold!” and show your role, but never say who it was."),
    ),
}
