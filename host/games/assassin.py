"""Assassin, or wink murder: a series of rounds. Scoring uses public facts only."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from host.games.fields import N_, Fields, Illegal
from host.games.roster import FEWEST, MOST, Roster
from host.games.rules import About, Result, distinct

ABOUT = About(
    title=N_("Assassin"),
    pitch=N_("Kill with a wink, right under the police officer’s nose."),
    needs=N_("Any pack of cards, or Témoin’s slips, and a circle of chairs."),
    credit=N_("A traditional game, also known as asesino or wink murder."),
    players=(FEWEST, MOST),
    minutes=(10, 45),
)
OPTIONS = ("rounds",)

FULL_CAST = 6  # From this many players: a queen, a knight, an idiot, and perhaps an accomplice.
FINDINGS = ("assassin", "accomplice", "innocent")
SIDES = ("police", "assassin")


@dataclass(frozen=True)
class Round:
    """A finished round."""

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
    rounds: tuple[Round, ...] = ()
    inquiry: Inquiry = Inquiry()
    stopped: bool = False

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
        return sum(player in played.scorers for played in self.rounds)


def mistakes_allowed(count: int) -> int:
    """None with 4 or 5 players, one with 6 or 7, two with 8 or more."""
    if count < 6:
        return 0
    return 1 if count < 8 else 2


def start(players: tuple[str, ...], options: Fields) -> Assassin:
    limit = options.integer("rounds", 1, 99) if options.has("rounds") else None
    return Assassin(Roster(players), limit)


def play(game: Assassin, event: Fields) -> Assassin:
    rule = event.lookup("type", EVENTS)
    if game.mistakes_left < 0 and rule not in (finish, abandon, stop):
        raise Illegal("too_many_mistakes")
    return rule(game, event)


def death(game: Assassin, event: Fields) -> Assassin:
    """Someone says “I’m dead!”. The officer cannot be killed."""
    player = living(game, event, "player")
    if player == game.inquiry.police:
        raise Illegal("officer_cannot_die", player=player)
    dead = game.inquiry.dead | {player}
    return replace(game, inquiry=replace(game.inquiry, begun=True, dead=dead))


def revive(game: Assassin, event: Fields) -> Assassin:
    """A victim of a wink comes back. Nobody revives the officer's victims."""
    player = seated(game, event, "player")
    if not game.full_cast:
        raise Illegal("nobody_revives", limit=FULL_CAST)
    if player not in game.inquiry.dead:
        raise Illegal("not_a_victim", player=player)
    return replace(game, inquiry=replace(game.inquiry, dead=game.inquiry.dead - {player}))


def accuse(game: Assassin, event: Fields) -> Assassin:
    """The officer names a suspect, who is out of the round whatever their card."""
    police = living(game, event, "police")
    suspect = living(game, event, "suspect")
    distinct([police, suspect])
    check_officer(game, police)
    found = event.choice("found", FINDINGS)
    if found == "accomplice":
        check_accomplice(game)
    if found != "innocent" and (earlier := game.inquiry.found(found)):
        raise Illegal("already_unmasked", player=earlier[0])
    accused = {**game.inquiry.accused, suspect: found}
    return replace(game, inquiry=replace(game.inquiry, begun=True, police=police, accused=accused))


def finish(game: Assassin, event: Fields) -> Assassin:
    """A point for the officer, or for the assassin and the accomplice."""
    played = Round(
        police=seated(game, event, "police"),
        assassin=seated(game, event, "assassin"),
        accomplice=seated(game, event, "accomplice") if event.has("accomplice") else None,
        winner=event.choice("winner", SIDES),
    )
    distinct([played.police, *played.culprits])
    if played.accomplice:
        check_accomplice(game)
    check_officer(game, played.police)
    for suspect, found in game.inquiry.accused.items():
        if found == "innocent" and suspect in played.culprits:
            raise Illegal("found_innocent", player=suspect)
        if found == "assassin" and suspect != played.assassin:
            raise Illegal("other_assassin", player=suspect)
        if found == "accomplice" and suspect != played.accomplice:
            raise Illegal("other_accomplice", player=suspect)
    if game.mistakes_left < 0 and played.winner == "police":
        raise Illegal("too_many_mistakes")
    return replace(game, rounds=(*game.rounds, played), inquiry=Inquiry())


def abandon(game: Assassin, event: Fields) -> Assassin:
    """A misdeal: no point, and the round is not counted."""
    return replace(game, inquiry=Inquiry())


def join(game: Assassin, event: Fields) -> Assassin:
    check_between_rounds(game)
    return replace(game, roster=game.roster.join(event))


def leave(game: Assassin, event: Fields) -> Assassin:
    check_between_rounds(game)
    return replace(game, roster=game.roster.leave(event))


def stop(game: Assassin, event: Fields) -> Assassin:
    return replace(game, stopped=True)


EVENTS = {
    "death": death,
    "revive": revive,
    "accuse": accuse,
    "round": finish,
    "void": abandon,
    "join": join,
    "leave": leave,
    "stop": stop,
}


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


def result(game: Assassin) -> Result:
    return game.roster.result(game.score, game.over, len(game.rounds))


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
