"""The secret roles of Assassin: one card each, for one round."""

from collections.abc import Collection, Mapping, Sequence

from host.common.translatable import N_
from host.games.assassin.rules import FULL_CAST, Assassin, Event, Round, Void
from host.games.fields import Fields
from host.games.rules import Role, RoleWording

Hands = Mapping[str, str]

EACH_ROUND = True

EXTRAS = ("queen", "knight", "idiot")


def roles(count: int, without: Collection[str] = ()) -> list[str]:
    """The cards for a table of `count`, leaving out the extras that are switched off."""
    extras = [card for card in EXTRAS if count >= FULL_CAST and card not in without]
    cast = ["assassin", "police", *extras]
    return cast + ["citizen"] * (count - len(cast))


def round_number(game: Assassin) -> int:
    return len(game.rounds) + 1


def size(game: Assassin) -> int:
    """How many things to shuffle: a card for each player present."""
    return len(game.roster.present)


def deal(game: Assassin, order: Sequence[int], options: Fields) -> Hands:
    """Each player present, in seat order, takes the next card of the shuffle."""
    named = options.items("without") if options.has("without") else ()
    without = [Fields({"without": card}).choice("without", EXTRAS) for card in named]
    cards = roles(size(game), without)
    return {seat: cards[index] for seat, index in zip(game.roster.present, order, strict=True)}


def outlasts(event: Event) -> bool:
    """A deal ends with its round."""
    return not isinstance(event, Round | Void)


def follow(hands: Hands, game: Assassin, event: Event) -> Hands:
    """No card changes hands, and the table is always taken at its word."""
    return hands


def role(hands: Hands | None, game: Assassin, seat: str) -> Role | None:
    """This seat's card, and nothing about any other."""
    if hands is None or seat not in hands or seat in game.roster.away:
        return None
    return Role(hands[seat])


# Of much the same length, so that nobody can tell a role by the shape of its text.
CARDS = {
    "assassin": RoleWording(
        N_("Your role"),
        N_("Assassin"),
        N_("Kill everyone but the officer, and stay unseen."),
        N_("Wink to kill. From six players, stick out your tongue to recruit one accomplice."),
    ),
    "police": RoleWording(
        N_("Your role"),
        N_("Police officer"),
        N_("Unmask the assassin, and any accomplice too."),
        N_("Nobody can kill or recruit you. To accuse, show your role and name your suspect."),
    ),
    "queen": RoleWording(
        N_("Your role"),
        N_("Queen"),
        N_("Bring the assassin’s victims back to life."),
        N_("Blow a kiss to revive someone. If you are winked at, show this and say “I’m dead!”"),
    ),
    "knight": RoleWording(
        N_("Your role"),
        N_("Knight"),
        N_("Bring the queen back to life if she is killed."),
        N_("A finger on your lips revives her. If winked at, show this and say “I’m dead!”"),
    ),
    "idiot": RoleWording(
        N_("Your role"),
        N_("Village idiot"),
        N_("Act as any role you like, except the officer."),
        N_("Wink, blow kisses or drop dead. You cannot recruit, or kill the assassin."),
    ),
    "citizen": RoleWording(
        N_("Your role"),
        N_("Citizen"),
        N_("Look everyone in the eye, and try to survive."),
        N_("You have no special power. If you are winked at, show this and say “I’m dead!”"),
    ),
}
