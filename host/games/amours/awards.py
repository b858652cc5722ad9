"""What the keepsakes remember: weddings, their witnesses, and who loved whom."""

from host.common.translatable import N_
from host.games.amours.deal import Lovers
from host.games.amours.rules import Amours, Cupid, Divorce, Event, Wedding
from host.games.awards import DETECTIVE, Affair, Award, Feat, Marriage
from host.games.rules import Move

WITNESS = Award("witness", N_("Most faithful witness"), N_("Weddings witnessed: {count}"), place=1)
SPOUSE = Award("spouse", N_("Incurable romantic"), N_("Weddings celebrated: {count}"), place=3)
AWARDS = (WITNESS, DETECTIVE, SPOUSE)


def feats(move: Move[Amours, Event]) -> list[Feat]:
    if wed := marriage(move):
        return [(WITNESS, seat) for seat in wed.witnesses] + [(SPOUSE, s) for s in wed.spouses]
    match move.event:
        case Divorce(accuser, confessed=True):
            return [(DETECTIVE, accuser)]
        case Cupid(right=True) if move.after.cupid:
            return [(DETECTIVE, move.after.cupid)]
    return []


def marriage(move: Move[Amours, Event]) -> Marriage | None:
    """Cupid can be both witnesses, and signs once."""
    if not isinstance(move.event, Wedding):
        return None
    return Marriage(move.event.lovers, tuple(dict.fromkeys(move.event.witnesses)))


def affairs(lovers: Lovers, game: Amours) -> list[Affair]:
    """Those under way, in the order of the seats."""
    married = [seat for seat in game.players if seat != game.cupid and game.is_in(seat)]
    return [
        Affair((a, b), (game.spouse_of(a), game.spouse_of(b)))
        for at, a in enumerate(married)
        if (b := lovers[a]) in married[at:]
    ]


def fate(event: Event, affair: Affair) -> str:
    """Of an affair that this event ended."""
    if isinstance(event, Wedding):
        return "wed" if affair.lovers[0] in event.lovers else "parted"
    return "exposed" if isinstance(event, Divorce | Cupid) else ""
