"""Assassin, or wink murder: a series of rounds. Scoring uses public facts only."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.games.fields import Fields
from host.games.persistent import Appended
from host.games.roster import FEWEST, MOST, Join, Leave, Roster
from host.games.rules import About, Reader, Result, Stop, distinct, read_stop

ABOUT = About(
    title=N_("Assassin"),
    pitch=N_("Kill with a wink, right under the police officer’s nose."),
    needs=N_("Any pack of cards, or sealed roles, and a circle of chairs."),
    credit=N_("A traditional game, also known as asesino or wink murder."),
    players=(FEWEST, MOST),
    minutes=(10, 45),
    age=8,
)
OPTIONS = ("rounds",)

FULL_CAST = 6  # From this many players: a queen, a knight, an idiot, and perhaps an accomplice.
FINDINGS = ("assassin", "accomplice", "innocent")
SIDES = ("police", "assassin")


@dataclass(frozen=True)
class Round:
    """A finished round, and the event that tells it."""

    police: str
    assassin: str
    accomplice: str | None
    winner: str

    @property
    def culprits(self) -> list[str]:
        return [self.assassin, self.accomplice] if self.accomplice else [self.assassin]

    @property
    def scorers(self) -> list[str]:
        return [self.police] if self.winner == "police" else self.culprits


@dataclass(frozen=True)
class Inquiry:
    """What the whole table has seen of the round under way."""

    begun: bool = False  # Stays true if every victim is revived.
    police: str | None = None
    dead: frozenset[str] = frozenset()
    accused: Mapping[str, str] = field(default_factory=dict)  # What each was found to be.

    def found(self, finding: str) -> list[str]:
        return [player for player, found in self.accused.items() if found == finding]


@dataclass(frozen=True)
class Assassin:
    roster: Roster
    limit: int | None
    rounds: Sequence[Round] = ()
    inquiry: Inquiry = Inquiry()
    stopped: bool = False
    totals: Mapping[str, int] = field(default_factory=dict)  # Of those who have won a round.

    @property
    def players(self) -> tuple[str, ...]:
        return self.roster.players

    @property
    def over(self) -> bool:
        return self.stopped or len(self.rounds) == self.limit

    @property
    def full_cast(self) -> bool:
        return len(self.roster.present) >= FULL_CAST

    @property
    def alive(self) -> list[str]:
        gone = {*self.inquiry.dead, *self.inquiry.accused}
        return [player for player in self.roster.present if player not in gone]

    @property
    def mistakes_left(self) -> int:
        """-1 after one mistake too many."""
        return mistakes_allowed(len(self.roster.present)) - len(self.inquiry.found("innocent"))

    def score(self, player: str) -> int:
        return self.totals.get(player, 0)


@dataclass(frozen=True)
class Death:
    player: str


@dataclass(frozen=True)
class Revive:
    player: str


@dataclass(frozen=True)
class Accuse:
    police: str
    suspect: str
    found: str


@dataclass(frozen=True)
class Void:
    pass


Event = Death | Revive | Accuse | Round | Void | Join | Leave | Stop


def mistakes_allowed(count: int) -> int:
    """None with 4 or 5 players, one with 6 or 7, two with 8 or more."""
    if count < 6:
        return 0
    return 1 if count < 8 else 2


def start(players: tuple[str, ...], options: Fields) -> Assassin:
    limit = options.integer("rounds", 1, 99) if options.has("rounds") else None
    return Assassin(Roster(players), limit)


def read(game: Assassin, event: Fields) -> Event:
    reader = event.lookup("type", READERS)
    if game.mistakes_left < 0 and reader not in (read_round, read_void, read_stop):
        raise Illegal("too_many_mistakes")
    return reader(game, event)


def read_death(game: Assassin, event: Fields) -> Death:
    return Death(living(game, event, "player"))


def read_revive(game: Assassin, event: Fields) -> Revive:
    return Revive(seated(game, event, "player"))


def read_accuse(game: Assassin, event: Fields) -> Accuse:
    police = living(game, event, "police")
    suspect = living(game, event, "suspect")
    distinct([police, suspect])
    check_officer(game, police)
    return Accuse(police, suspect, event.choice("found", FINDINGS))


def read_round(game: Assassin, event: Fields) -> Round:
    return Round(
        police=seated(game, event, "police"),
        assassin=seated(game, event, "assassin"),
        accomplice=seated(game, event, "accomplice") if event.has("accomplice") else None,
        winner=event.choice("winner", SIDES),
    )


def read_void(game: Assassin, event: Fields) -> Void:
    return Void()


def read_join(game: Assassin, event: Fields) -> Join:
    check_between_rounds(game)
    return game.roster.read_join(event)


def read_leave(game: Assassin, event: Fields) -> Leave:
    check_between_rounds(game)
    return game.roster.read_leave(event)


READERS: dict[str, Reader[Assassin, Event]] = {
    "death": read_death,
    "revive": read_revive,
    "accuse": read_accuse,
    "round": read_round,
    "void": read_void,
    "join": read_join,
    "leave": read_leave,
    "stop": read_stop,
}


def apply(game: Assassin, event: Event) -> Assassin:
    match event:
        case Death():
            return death(game, event)
        case Revive():
            return revive(game, event)
        case Accuse():
            return accuse(game, event)
        case Round():
            return finish(game, event)
        case Void():
            return abandon(game, event)
        case Join():
            return replace(game, roster=game.roster.join(event))
        case Leave():
            return replace(game, roster=game.roster.leave(event))
        case Stop():
            return replace(game, stopped=True)


def death(game: Assassin, event: Death) -> Assassin:
    """Someone says “I’m dead!”. The officer cannot be killed."""
    if event.player == game.inquiry.police:
        raise Illegal("officer_cannot_die", player=event.player)
    dead = game.inquiry.dead | {event.player}
    return replace(game, inquiry=replace(game.inquiry, begun=True, dead=dead))


def revive(game: Assassin, event: Revive) -> Assassin:
    """A victim of a wink comes back. Nobody revives the officer's victims."""
    if not game.full_cast:
        raise Illegal("nobody_revives", limit=FULL_CAST)
    if event.player not in game.inquiry.dead:
        raise Illegal("not_a_victim", player=event.player)
    return replace(game, inquiry=replace(game.inquiry, dead=game.inquiry.dead - {event.player}))


def accuse(game: Assassin, event: Accuse) -> Assassin:
    """The officer names a suspect, who is out of the round whatever their card."""
    if event.found == "accomplice":
        check_accomplice(game)
    if event.found != "innocent" and (earlier := game.inquiry.found(event.found)):
        raise Illegal("already_unmasked", player=earlier[0])
    accused = {**game.inquiry.accused, event.suspect: event.found}
    inquiry = replace(game.inquiry, begun=True, police=event.police, accused=accused)
    return replace(game, inquiry=inquiry)


def finish(game: Assassin, event: Round) -> Assassin:
    """A point for the officer, or for the assassin and the accomplice."""
    distinct([event.police, *event.culprits])
    if event.accomplice:
        check_accomplice(game)
    check_officer(game, event.police)
    for suspect, found in game.inquiry.accused.items():
        if found == "innocent" and suspect in event.culprits:
            raise Illegal("found_innocent", player=suspect)
        if found == "assassin" and suspect != event.assassin:
            raise Illegal("other_assassin", player=suspect)
        if found == "accomplice" and suspect != event.accomplice:
            raise Illegal("other_accomplice", player=suspect)
    if game.mistakes_left < 0 and event.winner == "police":
        raise Illegal("too_many_mistakes")
    totals = {**game.totals, **{player: game.score(player) + 1 for player in event.scorers}}
    return replace(game, rounds=Appended(game.rounds, event), totals=totals, inquiry=Inquiry())


def abandon(game: Assassin, event: Void) -> Assassin:
    """A misdeal: no point, and the round is not counted."""
    return replace(game, inquiry=Inquiry())


def seated(game: Assassin, event: Fields, name: str) -> str:
    """The player in this field, who must be present."""
    player = event.player(name, game.players)
    game.roster.check_present(player)
    return player


def living(game: Assassin, event: Fields, name: str) -> str:
    """The player in this field, who must be alive."""
    player = seated(game, event, name)
    if player not in game.alive:
        raise Illegal("not_alive", player=player)
    return player


def check_officer(game: Assassin, police: str) -> None:
    known = game.inquiry.police
    if known is not None and known != police:
        raise Illegal("other_officer", player=known)


def check_accomplice(game: Assassin) -> None:
    if not game.full_cast:
        raise Illegal("no_accomplice", limit=FULL_CAST)


def check_between_rounds(game: Assassin) -> None:
    if game.inquiry.begun:
        raise Illegal("inquiry_under_way")


def shows_winner(game: Assassin) -> str | None:
    """The side that the public facts point to, if any. Only too many mistakes force the result."""
    if game.mistakes_left < 0:
        return "assassin"
    caught = game.inquiry.found("assassin")
    if caught and (not game.full_cast or game.inquiry.found("accomplice")):
        return "police"
    return "assassin" if not caught and len(game.alive) <= 2 else None


def result(game: Assassin) -> Result:
    return game.roster.result(game.score, game.over, len(game.rounds), ABOUT.lowest_wins)


REFUSALS = {
    "too_many_mistakes": N_("The officer made one mistake too many. Record the assassin’s win."),
    "not_alive": N_("{player} is out of this round. Choose someone alive."),
    "officer_cannot_die": N_("{player} is the officer, who cannot be killed. Choose someone else."),
    "nobody_revives": N_("Nobody is revived with fewer than {limit} players. Undo the death."),
    "not_a_victim": N_("{player} was not killed by a wink. Choose someone who was."),
    "already_unmasked": N_("{player} was already unmasked in that role. Correct that first."),
    "other_officer": N_("{player} is this round’s officer. Name them, or correct the accusation."),
    "other_assassin": N_("{player} was unmasked as the assassin. Name them, or correct that."),
    "other_accomplice": N_("{player} was unmasked as the accomplice. Name them, or correct that."),
    "found_innocent": N_("{player} was found innocent. Name someone else, or correct that."),
    "no_accomplice": N_("There is no accomplice with fewer than {limit} players. Name none."),
    "inquiry_under_way": N_("A round is under way. Finish it before anyone joins or leaves."),
}
