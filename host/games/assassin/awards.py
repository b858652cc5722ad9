"""What the souvenir remembers: who won each round."""

from host.common.translatable import N_
from host.games.assassin.rules import Assassin, Event, Round
from host.games.awards import DETECTIVE, Award, Feat
from host.games.rules import Move

CRIME = Award("assassin", N_("Perfect crime"), N_("Rounds won as the assassin: {count}"), place=5)
AWARDS = (DETECTIVE, CRIME)


def feats(move: Move[Assassin, Event]) -> list[Feat]:
    played = move.event
    if not isinstance(played, Round):
        return []
    return [(DETECTIVE, played.police) if played.winner == "police" else (CRIME, played.assassin)]
