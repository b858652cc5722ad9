"""The couples and their rings, and the last wedding, divorce or fall."""

from collections.abc import Sequence

from host.games.amours.rules import Amours, Cupid, Divorce, Event, Leave, Wedding
from host.games.panels import News, Panel, PanelLine, Scene, Words
from host.games.rules import Move


def panel(scene: Scene[Amours, Event], words: Words) -> Panel:
    game = scene.game

    def line(label: str, seats: Sequence[str], doubles: int) -> PanelLine:
        rings = game.score(seats[0])
        tokens = {"doubles": doubles, "singles": rings - 2 * doubles}
        return PanelLine(label, rings, seats[0] in scene.result.winners, tokens=tokens, seats=seats)

    def place(seat: str) -> tuple[bool, int]:
        """Cupid is listed last, and so loses a tie."""
        return seat not in scene.result.winners, -game.score(seat)

    if not game.couples:
        waiting = [PanelLine(words.name(seat), "", seats=[seat]) for seat in game.players]
        return Panel(waiting, words._("The couples are about to be made."))
    lines = {}
    for couple in game.couples:
        seat, label = couple.partners[0], " & ".join(map(words.name, couple.partners))
        lines[seat] = line(label, couple.partners, couple.doubles)
    if game.cupid and game.cupid_is_in:
        label = words._("{name} (Cupid)").format(name=words.name(game.cupid))
        lines[game.cupid] = line(label, [game.cupid], game.cupid_doubles)
    return Panel([lines[seat] for seat in sorted(lines, key=place)])


def news(move: Move[Amours, Event], words: Words) -> News | None:
    before, after = move.before, move.after
    fallen = [words.name(s) for s in after.players if before.is_in(s) and not after.is_in(s)]
    new = [couple for couple in after.couples if couple not in before.couples]
    spouses = [words.name(seat) for couple in new for seat in couple.partners]
    marry = words._("{names} marry.").format(names=words.listed(spouses)) if spouses else ""
    out = words.ngettext("{names} is out.", "{names} are out.", len(fallen))
    out = out.format(names=words.listed(fallen))
    match move.event:
        case Wedding():
            return News(words._("Wedding"), [marry, out])
        case Divorce():
            return News(words._("Divorce"), [out, marry])
        case Cupid():
            return News(words._("Cupid accuses"), [out, marry])
        case Leave():
            return News(words._("Going home"), [out, marry])
    return None
