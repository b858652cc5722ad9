"""Each guest's page gives their share of the orders on the host's phone, and no other."""

from collections import Counter

from flask_babel import force_locale

from host.evening.evening import Evening
from host.evening.views.names import full_names
from host.web.guest.news import NewsWriter
from tests.support.mixtures import mixture

SEEDS = range(40)
EVENT_ORDERS = "take_singles move_doubles love_cards pass parting announce choose_again keep_lovers"
HOLDINGS = "singles doubles love_pairs paper own_papers parted"


def rings(count, kind):
    return f"{count} {kind} ring{'s' * (count > 1)}"


def shares(order, table, names, has_papers):
    """Each seat that one of the host's orders concerns, with words that its page must have."""
    state = table.state
    married = [seat for couple in state.couples for seat in couple.partners]

    def name(seat):
        return names[table.holder(seat)]

    paper = "sealed role" if table.deal else "Betrayal card"
    printed = "sealed role printed for {}." if table.deal else "Betrayal card that {} was dealt."
    match order:
        case {"type": "take_singles", "seat": seat, "count": count}:
            return [(seat, f"Take {rings(count, 'single')}.")]
        case {"type": "move_doubles", "from": [], "to": takers}:
            return [(seat, "Take a new double ring") for seat in takers]
        case {"type": "move_doubles", "from": givers, "to": [], "count": count}:
            return [(seat, f"Put {rings(count, 'double')} back") for seat in givers]
        case {"type": "move_doubles", "from": givers, "to": takers, "count": count}:
            taker = next((seat for seat in takers if seat in givers), takers[0])
            verb = "Keep" if taker in givers else "hand you"
            go = "double ring goes" if count == 1 else f"{count} double rings go"
            given = [(seat, f"{go} to {name(taker)}.") for seat in givers if seat != taker]
            return [(taker, f"{verb} {rings(count, 'double')}"), *given]
        case {"type": "love_cards" | "love_pairs"}:
            seats = [seat for pair in order.get("couples") or [order["couple"]] for seat in pair]
            return [(seat, f"{name(state.spouse_of(seat))} put your Love") for seat in seats]
        case {"type": "pass", "seats": [rival, newlywed]}:
            return [
                (rival, f"Give your {paper} to {name(newlywed)}."),
                (newlywed, f"{name(rival)} gives you their {paper}"),
            ]
        case {"type": "parting", "seats": seats}:
            swaps = [(seat, f"swap your {paper}") for seat in seats]
            return swaps + [(seat, f"secretly replace your {paper}") for seat in married]
        case {"type": "announce", "rival": rival, "newlywed": newlywed} if has_papers:
            return [(seat, f"loved {name(rival)} now loves {name(newlywed)}.") for seat in married]
        case {"type": "choose_again" | "keep_lovers" as kind}:
            said = "choose a new lover" if kind == "choose_again" else "keep your own lover"
            return [(seat, said) for seat in state.couples[-1].partners]
        case {"type": "singles" | "doubles" as kind, "owner": owner, "count": count}:
            return [(seat, rings(count, kind[:-1])) for seat in owner]
        case {"type": "own_papers", "seats": seats}:
            return [(seat, printed.format(name(seat))) for seat in seats]
        case {"type": "paper", "seat": holder, "first": first}:
            told = f"{name(holder)} stands in for {names[first]} as"
            return [(holder, printed.format(names[first]))] + [(seat, told) for seat in married]
        case {"type": "parted", "firsts": [one, other]}:
            swap = f"loves {names[one]} on paper takes the {printed.format(names[other])[:-1]}"
            return [(seat, swap) for seat in married]
    return []


def compare(orders, table, names, pages, met):
    """Every order is on the pages that it concerns, and no sentence is without an order."""
    has_papers = any(order["type"] == "pass" for order in orders)
    unexplained = {seat: set(sentences) for seat, sentences in pages.items()}
    for order in orders:
        for seat, words in shares(order, table, names, has_papers):
            if seat in pages:
                found = {sentence for sentence in pages[seat] if words in sentence}
                assert found, (order, words, pages[seat])
                unexplained[seat] -= found
                met[order["type"]] += 1
    asides = (
        "You should now hold no ring.",
        "Nobody stands in for",
        "Your sealed role may be",
        "Keep the tokens",
    )
    left = [each for told in unexplained.values() for each in told]
    assert [sentence for sentence in left if not sentence.startswith(asides)] == []


def test_pages_and_the_hosts_phone_give_the_same_orders(app, twin):
    met = Counter()
    with app.test_request_context(), force_locale("en"):
        for seed in SEEDS:
            entries, evening = mixture(seed).entries, Evening()
            hosts = twin.call("amours/hostsOrders", entries)
            for entry in entries:
                evening.apply(entry)
                if entry["id"] not in hosts:
                    continue
                game, names = evening.games[entry["game"]], full_names(evening)
                table, writer = game.table, NewsWriter(game, names)
                if not writer.steps or writer.steps[0][-1].then is not table:
                    continue
                [*_, item] = writer.steps[0]
                is_event = item.status == "played" and entry["kind"] == "event"
                pages = {
                    seat: writer.news_for(table.holder(seat), True).latest.orders.sentences
                    for seat in table.state.players
                    if table.seat_of(table.holder(seat)) == seat
                }
                if item.status == "played" and entry["kind"] == "seat":
                    continue  # Only the newcomer's page says what to hold.
                orders = hosts[entry["id"]]["event" if is_event else "holdings"]
                compare(orders, table, names, pages, met)
    assert {*EVENT_ORDERS.split(), *HOLDINGS.split()} - met.keys() == set()
