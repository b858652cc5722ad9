"""What an event of Amours et Trahisons means for one player: what they give, take and keep."""

from collections.abc import Iterable, Iterator

from host.games.amours.orders import doubles_moved, new_couple, papers_held, parting, passes
from host.games.amours.rules import Amours, Cupid, Divorce, Event, Leave, Wedding
from host.games.panels import Order, Reader, Words
from host.games.rules import Move

Played = Move[Amours, Event]
Player = Reader[Amours, Event]


def names(seats: Iterable[str], words: Words) -> str:
    return words.listed([words.name(seat) for seat in seats])


def is_married(game: Amours, seat: str) -> bool:
    return any(seat in couple.partners for couple in game.couples)


def role_basis(game: Amours) -> object:
    """Sealed roles hold for as long as each event before their printing gave the same of this."""
    return [couple.partners for couple in game.couples]


def cause(move: Played, words: Words) -> str:
    match move.event:
        case Divorce(accuser, named, confessed):
            told = (
                words._("{accuser} asks for a divorce, and {named} confesses.")
                if confessed
                else words._("{accuser} accuses {named}, wrongly.")
            )
            return told.format(accuser=words.name(accuser), named=words.name(named))
        case Cupid(accused, right):
            told = (
                words._("Cupid exposes {names}.")
                if right
                else words._("Cupid accuses {names}, wrongly.")
            )
            return told.format(names=names(accused, words))
        case Leave(player, with_spouse):
            gone = [player, move.before.spouse_of(player)] if with_spouse else [player]
            told = words.ngettext("{names} goes home.", "{names} go home.", len(gone))
            return told.format(names=names(gone, words))
    return ""


def witnesses(move: Played, words: Words) -> str:
    return tell_witnesses(move.event.witnesses, words) if isinstance(move.event, Wedding) else ""


def tell_witnesses(witnesses: Iterable[str], words: Words) -> str:
    seats = dict.fromkeys(witnesses)  # Cupid may be both.
    told = words.ngettext("Witness: {names}.", "Witnesses: {names}.", len(seats))
    return told.format(names=names(seats, words))


def why_out(move: Played, now: Amours, seat: str, words: Words) -> list[str]:
    """`move` put them out."""
    told = [downfall(move, seat, words)]
    if kept := rings_of(now, seat, words):
        told.append(words._("You keep {rings}.").format(rings=kept))
    elif not now.over:
        told.append(words._("Single rings are yours to keep, though you have none yet."))
    if not now.over:
        told.append(words._("You can still be a witness: watch for a wink."))
    return told


def downfall(move: Played, seat: str, words: Words) -> str:
    before, name = move.before, words.name
    fallen = (each for each in before.players if before.is_in(each) and not move.after.is_in(each))
    other = next((each for each in fallen if each != seat), seat)
    exposed = words._("{name} exposed your affair with {lover}.")
    match move.event:
        case Wedding():
            told = words._("{name} has left you, and married {lover}.")
            return told.format(
                name=name(before.spouse_of(seat)), lover=name(before.spouse_of(other))
            )
        case Divorce(accuser, confessed=True):
            return exposed.format(name=name(accuser), lover=name(other))
        case Cupid(right=True) if before.cupid:
            return exposed.format(name=name(before.cupid), lover=name(other))
        case Cupid(accused):
            return words._("You accused {names}, wrongly.").format(names=names(accused, words))
        case Divorce(accuser, named) if accuser == seat:
            return words._("You accused {names}, wrongly.").format(names=name(named))
        case Divorce(accuser):
            told = words._("{name} made a wrong accusation, and takes you down too.")
            return told.format(name=name(accuser))
        case Leave(player, with_spouse=False) if player != seat:
            return words._("{name} goes home, and takes you down too.").format(name=name(player))
    return words._("You are going home.")


def rings_of(game: Amours, seat: str, words: Words) -> str:
    held = []
    if singles := game.singles[seat]:
        told = words.ngettext("{count} single ring", "{count} single rings", singles)
        held.append(told.format(count=singles))
    if seat == game.cupid and (doubles := game.cupid_doubles):
        told = words.ngettext("{count} double ring", "{count} double rings", doubles)
        held.append(told.format(count=doubles))
    if is_married(game, seat) and (doubles := game.couple_of(seat).doubles):
        told = words.ngettext(
            "{count} double ring shared with {name}",
            "{count} double rings shared with {name}",
            doubles,
        )
        held.append(told.format(count=doubles, name=words.name(game.spouse_of(seat))))
    return words.listed(held) if held else ""


def after_event(move: Played, reader: Player) -> list[Order]:
    """Nobody moves a card for the event that ends the game."""
    game, seat, words = move.after, reader.seat, reader.words
    orders = [Order("tokens", sentence) for sentence in ring_moves(move, seat, words)]
    couple = None if game.over else new_couple(move)
    theirs = couple if couple and seat in couple.partners else None
    if theirs and not reader.dealt:
        orders.append(love_cards(game, seat, words))
    if reader.papers and not game.chosen_lovers:
        orders += [Order("roles", sentence) for sentence in paper_moves(move, reader)]
    if theirs and theirs.by_wedding and game.chosen_lovers:
        orders.append(Order("roles", words._("You may choose a new lover.")))
    elif theirs and not theirs.by_wedding and not game.chosen_lovers:
        orders.append(Order("roles", words._("You keep your own lover.")))
    return orders


def ring_moves(move: Played, seat: str, words: Words) -> Iterator[str]:
    if count := move.after.singles[seat] - move.before.singles[seat]:
        told = words.ngettext("Take {count} single ring.", "Take {count} single rings.", count)
        yield told.format(count=count)
    for moved in doubles_moved(move):
        givers, takers, count = moved.givers, moved.takers, moved.count
        heirs = [each for each in takers if each in givers]
        if seat in heirs:
            told = words.ngettext(
                "Keep {count} double ring from your old couple.",
                "Keep {count} double rings from your old couple.",
                count,
            )
            yield told.format(count=count)
        elif seat in givers and takers:
            told = words.ngettext(
                "Your old couple’s double ring goes to {name}.",
                "Your old couple’s {count} double rings go to {name}.",
                count,
            )
            yield told.format(count=count, name=names(heirs or takers, words))
        elif seat in givers:
            told = words.ngettext(
                "Put {count} double ring back in the box.",
                "Put {count} double rings back in the box.",
                count,
            )
            yield told.format(count=count)
        elif seat in takers and not givers:
            told = words._("Take a new double ring, to share with {name}.")
            yield told.format(name=words.name(move.after.spouse_of(seat)))
        elif seat in takers and not heirs:
            told = words.ngettext(
                "{names} hand you {count} double ring.",
                "{names} hand you {count} double rings.",
                count,
            )
            yield told.format(count=count, names=names(givers, words))


def love_cards(game: Amours, seat: str, words: Words) -> Order:
    told = words._("You and {name} put your Love cards together.")
    return Order("other", told.format(name=words.name(game.spouse_of(seat))))


def paper_moves(move: Played, reader: Player) -> Iterator[str]:
    """Whoever has a lover is told the same of the others, or the page would depend on the deal."""
    seat, words = reader.seat, reader.words
    paper = words._("sealed role") if reader.dealt else words._("Betrayal card")
    for rival, newlywed in passes(move):
        if seat == rival:
            told = words._("Give your {paper} to {name}.")
            yield told.format(paper=paper, name=words.name(newlywed))
        elif seat == newlywed:
            told = (
                words._("{name} gives you their sealed role, which replaces yours.")
                if reader.dealt
                else words._("{name} gives you their Betrayal card, which replaces yours.")
            )
            yield told.format(name=words.name(rival))
    if seat in (couple := parting(move)):
        told = words._(
            "Before you go, swap your {paper} with {name}. "
            "Secretly hand the one that you get to your own lover."
        )
        yield told.format(paper=paper, name=words.name(move.before.spouse_of(seat)))
    if is_married(move.after, seat):
        for rival, newlywed in passes(move):
            yield now_loves(words.name(rival), words.name(newlywed), words)
        if couple:
            told = words._("If you loved one of them, they secretly replace your {paper}.")
            yield told.format(paper=paper)


def now_loves(rival: str, name: str, words: Words) -> str:
    return words._("Whoever loved {rival} now loves {name}.").format(rival=rival, name=name)


def after_takeover(game: Amours, seat: str, gone: str, reader: Player) -> list[Order]:
    """A lover knows a face, or a name on paper, and not a seat."""
    if not (is_married(game, seat) and is_married(game, reader.seat)):
        return []
    return [Order("roles", now_loves(gone, reader.words.name(seat), reader.words))]


def holdings(game: Amours, reader: Player) -> list[Order]:
    """It is right whichever orders the reader had followed."""
    seat, words = reader.seat, reader.words
    rings = rings_of(game, seat, words)
    told = (
        words._("You should now hold {rings}.")
        if rings
        else words._("You should now hold no ring.")
    )
    orders = [Order("tokens", told.format(rings=rings))]
    if game.over or not is_married(game, seat):
        return orders
    if not reader.dealt:
        orders.append(love_cards(game, seat, words))
    return orders + [Order("roles", sentence) for sentence in papers_due(game, reader)]


def papers_due(game: Amours, reader: Player) -> Iterator[str]:
    if not reader.papers or game.chosen_lovers:
        return
    words, (firsts, parted) = reader.words, papers_held(reader.papers)

    def paper_of(name: str) -> str:
        if reader.dealt:
            return words._("the sealed role printed for {name}").format(name=name)
        return words._("the Betrayal card that {name} was dealt").format(name=name)

    yield words._("You should now hold {paper}.").format(paper=paper_of(firsts[reader.seat]))
    married = (seat for couple in game.couples for seat in couple.partners)
    standing_in = [seat for seat in married if firsts[seat] != words.name(seat)]
    for seat in standing_in:
        told = words._("{name} stands in for {first} as a lover.")
        yield told.format(name=words.name(seat), first=firsts[seat])
    if not standing_in:
        yield words._("Nobody stands in for anyone as a lover.")
    for one, other in parted:
        told = words._(
            "Then, in secret, whoever loves {one} on paper takes {others} instead, "
            "and whoever loves {other} takes {ones}."
        )
        yield told.format(one=one, other=other, ones=paper_of(one), others=paper_of(other))
