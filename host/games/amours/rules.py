"""Amours et Trahisons: weddings, divorces and rings. Scoring uses public facts only."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.games.fields import Fields
from host.games.rules import About, Reader, Result, Stop, distinct, read_stop

ABOUT = About(
    title=N_("Love and Betrayal"),
    pitch=N_("Marry your secret lover before your spouse finds out."),
    needs=N_("The game’s cards, or sealed roles, and ring tokens."),
    credit=N_("A game by Will Kinker. Témoin is an unofficial companion."),
    players=(8, 16),
    minutes=(30, 120),
    unit=N_("Rings"),
    behind=True,
    age=16,
    for_children=False,
)
OPTIONS = ("chosen_lovers", "remarriage_breaks_ties")


@dataclass(frozen=True)
class Couple:
    partners: tuple[str, str]
    doubles: int = 0
    formed: int = 0  # The turn that made it; 0 for a starting couple.
    by_wedding: bool = False


@dataclass(frozen=True)
class Amours:
    players: tuple[str, ...]
    chosen_lovers: bool
    remarriage_breaks_ties: bool
    singles: Mapping[str, int]
    couples: tuple[Couple, ...] = ()
    cupid: str | None = None
    cupid_is_in: bool = False
    cupid_doubles: int = 0
    turns: int = 0
    stopped: bool = False

    @property
    def over(self) -> bool:
        return self.stopped or len(self.couples) == 2

    def is_in(self, player: str) -> bool:
        if player == self.cupid:
            return self.cupid_is_in
        return not self.couples or any(player in couple.partners for couple in self.couples)

    def couple_of(self, player: str) -> Couple:
        for couple in self.couples:
            if player in couple.partners:
                return couple
        raise Illegal("not_married", player=player)

    def spouse_of(self, player: str) -> str:
        first, second = self.couple_of(player).partners
        return second if player == first else first

    def rings(self, couple: Couple) -> int:
        return 2 * couple.doubles + sum(self.singles[partner] for partner in couple.partners)

    def score(self, player: str) -> int:
        if player == self.cupid:
            return self.singles[player] + 2 * self.cupid_doubles
        if self.couples and self.is_in(player):
            return self.rings(self.couple_of(player))
        return self.singles[player]


@dataclass(frozen=True)
class Couples:
    pairs: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Wedding:
    lovers: tuple[str, str]
    witnesses: tuple[str, str]


@dataclass(frozen=True)
class Divorce:
    accuser: str
    named: str
    confessed: bool
    lover: str | None = None  # The accuser's own, when they were wrong.


@dataclass(frozen=True)
class Cupid:
    named: tuple[str, str]
    right: bool


@dataclass(frozen=True)
class Leave:
    player: str
    with_spouse: bool = False
    lover: str | None = None


Event = Couples | Wedding | Divorce | Cupid | Leave | Stop


def start(players: tuple[str, ...], options: Fields) -> Amours:
    return Amours(
        players=players,
        chosen_lovers=options.flag("chosen_lovers", False),
        remarriage_breaks_ties=options.flag("remarriage_breaks_ties", False),
        singles=dict.fromkeys(players, 0),
    )


def read(game: Amours, event: Fields) -> Event:
    reader = event.lookup("type", READERS)
    if (reader is read_couples) == bool(game.couples):
        raise Illegal("couples_once" if game.couples else "couples_first")
    return reader(game, event)


def read_couples(game: Amours, event: Fields) -> Couples:
    pairs = (Fields({"pairs": pair}).pair("pairs", game.players) for pair in event.items("pairs"))
    return Couples(tuple(pairs))


def read_wedding(game: Amours, event: Fields) -> Wedding:
    return Wedding(event.pair("lovers", game.players), event.pair("witnesses", game.players))


def read_divorce(game: Amours, event: Fields) -> Divorce:
    accuser = event.player("accuser", game.players)
    named = event.player("named", game.players)
    check_apart(game, accuser, named)
    confessed = event.flag("confessed")
    return Divorce(accuser, named, confessed, None if confessed else read_lover(game, event))


def read_cupid(game: Amours, event: Fields) -> Cupid:
    if not game.cupid_is_in:
        raise Illegal("no_cupid")
    named = event.pair("named", game.players)
    check_apart(game, *named)
    return Cupid(named, event.flag("right"))


def read_leave(game: Amours, event: Fields) -> Leave:
    player = event.player("player", game.players)
    if not game.is_in(player):
        raise Illegal("already_out", player=player)
    if player == game.cupid:
        return Leave(player)
    if event.flag("with_spouse", False):
        return Leave(player, with_spouse=True)
    return Leave(player, lover=read_lover(game, event))


def read_lover(game: Amours, event: Fields) -> str | None:
    return event.player("lover", game.players) if event.has("lover") else None


READERS: dict[str, Reader[Amours, Event]] = {
    "couples": read_couples,
    "wedding": read_wedding,
    "divorce": read_divorce,
    "cupid": read_cupid,
    "leave": read_leave,
    "stop": read_stop,
}


def apply(game: Amours, event: Event) -> Amours:
    if not isinstance(event, Couples | Stop):
        game = replace(game, turns=game.turns + 1)
    match event:
        case Couples():
            return couples(game, event)
        case Wedding():
            return wedding(game, event)
        case Divorce():
            return divorce(game, event)
        case Cupid():
            return cupid(game, event)
        case Leave():
            return leave(game, event)
        case Stop():
            return replace(game, stopped=True)


def couples(game: Amours, event: Couples) -> Amours:
    """The introductions. Whoever nobody marries is the Black Cupid."""
    married = [player for pair in event.pairs for player in pair]
    distinct(married)
    alone = [player for player in game.players if player not in married]
    if len(alone) > 1:
        raise Illegal("left_alone", count=len(alone))
    return replace(
        game,
        couples=tuple(Couple(pair) for pair in event.pairs),
        cupid=alone[0] if alone else None,
        cupid_is_in=bool(alone),
    )


def wedding(game: Amours, event: Wedding) -> Amours:
    """Two lovers marry; the spouses they leave behind are out."""
    (a, b), witnesses = event.lovers, event.witnesses
    doubles = doubles_of(game, a, b)
    if a in witnesses or b in witnesses:
        raise Illegal("own_witness")
    if witnesses[0] == witnesses[1] != game.cupid:
        raise Illegal("witness_twice", player=witnesses[0])
    singles = {player: rings + witnesses.count(player) for player, rings in game.singles.items()}
    return replace(marry(game, a, b, doubles + 1, by_wedding=True), singles=singles)


def divorce(game: Amours, event: Divorce) -> Amours:
    """Someone names their spouse's lover. Whichever pair of lovers is exposed is out."""
    if not event.confessed:
        return fall(game, event.accuser, event)
    doubles = doubles_of(game, event.accuser, event.named)
    return marry(game, event.accuser, game.spouse_of(event.named), doubles)


def cupid(game: Amours, event: Cupid) -> Amours:
    """The Black Cupid accuses two players of being lovers."""
    if not event.right:
        return replace(game, cupid_is_in=False)
    a, b = event.named
    doubles = doubles_of(game, a, b)
    game = marry(game, game.spouse_of(a), game.spouse_of(b), doubles=0)
    return replace(game, cupid_doubles=game.cupid_doubles + doubles)


def leave(game: Amours, event: Leave) -> Amours:
    """Someone goes home, and nobody takes their seat."""
    if event.player == game.cupid:
        return replace(game, cupid_is_in=False)
    if event.with_spouse:
        return without(game, event.player)
    return fall(game, event.player, event)


def draw_couples(
    side_a: Sequence[str],
    side_b: Sequence[str],
    seats: Sequence[str],
    draw: Callable[[int], Sequence[int]],
) -> list[tuple[str, str]]:
    """Pairs the sides by two shuffles. Whoever is left over on the larger one is Cupid."""
    a, b = ([side[index] for index in draw(len(side))] for side in (side_a, side_b))
    return sorted(zip(a, b, strict=False), key=lambda pair: seats.index(pair[0]))


def check_apart(game: Amours, a: str, b: str) -> None:
    if game.couple_of(a) is game.couple_of(b):
        raise Illegal("same_couple")


def doubles_of(game: Amours, a: str, b: str) -> int:
    """The double rings at stake between two players, who must be in different couples."""
    check_apart(game, a, b)
    return game.couple_of(a).doubles + game.couple_of(b).doubles


def without(game: Amours, player: str) -> Amours:
    """The game without this player's couple."""
    gone = game.couple_of(player)
    return replace(game, couples=tuple(couple for couple in game.couples if couple is not gone))


def marry(game: Amours, a: str, b: str, doubles: int, by_wedding: bool = False) -> Amours:
    """One new couple replaces two old ones."""
    # Side A stays first, so that new lovers can still be dealt across the sides.
    partners = (a, b) if game.couple_of(a).partners[0] == a else (b, a)
    game = without(without(game, a), b)
    return replace(game, couples=(*game.couples, Couple(partners, doubles, game.turns, by_wedding)))


def fall(game: Amours, player: str, event: Divorce | Leave) -> Amours:
    """A player is out with their lover, and the two spouses marry."""
    lover = event.lover
    if lover is None:
        if not game.chosen_lovers:
            raise Illegal("lover_needed", player=player)
        return without(game, player)
    doubles = doubles_of(game, player, lover)
    return marry(game, game.spouse_of(player), game.spouse_of(lover), doubles)


def best_couples(game: Amours) -> list[Couple]:
    """Most rings, then the last wedding, then the newest. Only starting couples can tie."""
    best = list(game.couples)
    most = max((game.rings(couple) for couple in best), default=0)
    best = [couple for couple in best if game.rings(couple) == most]
    if not game.remarriage_breaks_ties:
        best = [couple for couple in best if couple.by_wedding] or best
    newest = max((couple.formed for couple in best), default=0)
    return [couple for couple in best if couple.formed == newest]


def winners(game: Amours) -> list[str]:
    if not game.over or not game.turns:
        return []
    best = best_couples(game)
    if game.cupid and game.cupid_is_in and game.score(game.cupid) > game.rings(best[0]):
        return [game.cupid]
    return [player for player in game.players if any(player in c.partners for c in best)]


def result(game: Amours) -> Result:
    return Result(
        over=game.over,
        winners=winners(game),
        scores={player: game.score(player) for player in game.players},
        out=[player for player in game.players if not game.is_in(player)],
    )


REFUSALS = {
    "couples_first": N_("Enter the couples before anything else."),
    "couples_once": N_("The couples are already entered. Correct them instead."),
    "left_alone": N_("{count} players have no spouse. Pair them: only Cupid stays alone."),
    "not_married": N_("{player} is in no couple. Choose someone who is."),
    "same_couple": N_("Choose two people from different couples."),
    "own_witness": N_("Nobody witnesses their own wedding. Choose someone else."),
    "witness_twice": N_("Only Cupid can be both witnesses. Choose another besides {player}."),
    "no_cupid": N_("No Black Cupid is in the game. Only a spouse can accuse."),
    "already_out": N_("{player} is already out: there is nothing to record."),
    "lover_needed": N_("{player} falls with a lover. Say who."),
}
