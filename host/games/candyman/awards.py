"""What the souvenir remembers: sweets sold, and arrests."""

from host.common.translatable import N_
from host.games.awards import DETECTIVE, Award, Feat
from host.games.candyman.rules import Candyman, Event, Round
from host.games.rules import Move

SELLER = Award("seller", N_("Finest confectioner"), N_("Sweets sold: {count}"), place=4)
AWARDS = (DETECTIVE, SELLER)


def feats(move: Move[Candyman, Event]) -> list[Feat]:
    played = move.event
    if not isinstance(played, Round):
        return []
    sales = [(SELLER, played.candyman)] * len(played.buyers)
    return sales + [(DETECTIVE, played.police)] * played.caught
