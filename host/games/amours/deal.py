"""The secret lovers of Amours et Trahisons: one ring that alternates spouses and lovers."""

from collections.abc import Mapping, Sequence

from host.common.translatable import N_
from host.games.amours.rules import Amours, Cupid, Divorce, Event, Leave, Wedding
from host.games.fields import Fields
from host.games.rules import Role, RoleWording

Lovers = Mapping[str, str]

EACH_ROUND = False


def round_number(game: Amours) -> int:
    return game.turns + 1


def size(game: Amours) -> int:
    """How many things to shuffle: the couples. With chosen lovers nothing is secret."""
    return 0 if game.chosen_lovers else len(game.couples)


def deal(game: Amours, order: Sequence[int], options: Fields) -> Lovers:
    """Side A of each couple loves side B of the next, round the circle."""
    couples = facing(game, options.json.get("side_a"))
    circle = [couples[index] for index in order]
    lovers: Lovers = {}
    for couple, following in zip(circle, circle[1:] + circle[:1], strict=True):
        lovers = unite(lovers, couple[0], following[1])
    return lovers


def facing(game: Amours, side_a: object) -> list[tuple[str, str]]:
    """The couples, side A first. A deal may say who that is; stored ones may hold anything."""
    firsts = side_a if isinstance(side_a, list) else []
    pairs = (couple.partners for couple in game.couples)
    return [(b, a) if b in firsts and a not in firsts else (a, b) for a, b in pairs]


def outlasts(event: Event) -> bool:
    """One deal serves the whole game."""
    return True


def follow(lovers: Lovers, game: Amours, event: Event) -> Lovers | None:
    """The lovers after a legal event, or None if it contradicts them. `game` is from before."""
    match event:
        case Wedding(lovers=(a, b)):
            if lovers[a] != b:
                return None
            # Each newlywed takes over the lover of their rival.
            for_b, for_a = lovers[game.spouse_of(a)], lovers[game.spouse_of(b)]
            return unite(unite(lovers, a, for_a), b, for_b)
        case Divorce(accuser, named, confessed, lover):
            guilty = lovers[game.spouse_of(accuser)] == named
            if guilty != confessed:
                return None
            return lovers if guilty or lovers[accuser] == lover else None
        case Cupid((a, b), right):
            return lovers if (lovers[a] == b) == right else None
        case Leave(player, with_spouse, lover) if player != game.cupid:
            if with_spouse:
                return unite(lovers, lovers[player], lovers[game.spouse_of(player)])
            return lovers if lovers[player] == lover else None
    return lovers


def unite(lovers: Lovers, a: str, b: str) -> Lovers:
    return {**lovers, a: b, b: a}


def role(lovers: Lovers | None, game: Amours, seat: str) -> Role | None:
    """What this seat may know, and nothing about any other affair."""
    if not game.couples:
        return None
    if not game.is_in(seat):
        return Role("out")
    if seat == game.cupid:
        return Role("cupid")
    spouse = game.spouse_of(seat)
    if lovers is None:
        return Role("chooser" if game.chosen_lovers else "cardholder", {"spouse": spouse})
    return Role("lover", {"spouse": spouse, "lover": lovers[seat]})


CARDS = {
    "lover": RoleWording(
        N_("Your secret lover"),
        "{lover}",
        N_("Your spouse, in public: {spouse}."),
        N_("Meet your lover in secret, and wink at a witness. Two meetings make a wedding."),
    ),
    "chooser": RoleWording(
        N_("Your secret lover"),
        N_("Yours to choose"),
        N_("Your spouse, in public: {spouse}."),
        N_("Meet whom you like and wink at a witness. Three meetings make a wedding."),
    ),
    "cardholder": RoleWording(
        N_("Your secret lover"),
        N_("On your Betrayal card"),
        N_("Your spouse, in public: {spouse}."),
        N_("Meet your lover in secret, and wink at a witness. Two meetings make a wedding."),
    ),
    "cupid": RoleWording(
        N_("Your role"),
        N_("Black Cupid"),
        N_("You play alone, with no spouse and no lover."),
        N_("Witness weddings, and expose an affair aloud. One mistake and you are out."),
    ),
    "out": RoleWording(
        N_("Your role"),
        N_("Witness"),
        N_("You are out, but you keep your single rings."),
        N_("Keep your eyes open: when lovers wink at you, go and witness their meeting."),
    ),
}
