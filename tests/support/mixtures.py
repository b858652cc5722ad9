"""Whole evenings of several things at once, from a seed. Every entry is one that the rules accept.

Games of every kind run side by side, and end. Hosts undo, redo, correct old events, add missed
ones, deal again and print sealed roles; guests arrive, announce, answer, take over seats and go
home. Most events agree with the secrets.
"""

import random
from contextlib import suppress

from host.cli.demo import NAMES
from host.common.randomness import ALPHABET
from host.common.refusal import Refusal
from host.evening.announcements import claim_of
from host.evening.corrections import correct
from host.evening.entry import Entry
from host.evening.kinds import parse
from host.evening.table import make_move
from host.games import DEALERS, DEFINITIONS, GAMES
from host.games.fields import Fields
from tests.support import chaos
from tests.support.script import Script

GUESTS = [*NAMES, *(f"Guest{n}" for n in range(7))]
DUSK = 1_800_000_000_000
AT_ONCE = 3
TRIES = 60
ANSWERS = ("confessed", "lover", "right")


def mixture(seed, taps=120):
    """A `Script`: its `entries` are the log, and its `evening` is their fold."""
    script = Mixture(seed)
    for _ in range(taps):
        script.tap()
    return script


def sittings(game):
    """Each table that stands, oldest first, with the guest who then sat in each seat."""
    tables, taken = [game.done[0].table, *reversed([*game.table.history()])], {}
    for table in tables:
        if table.move and table.move.kind == "seat":
            taken = {**taken, table.move.json["seat"]: table.move.json["guest"]}
        yield table, {seat: taken.get(seat, seat) for seat in table.state.players}


def agrees(table):
    """Whether its events fit the secrets. Real cards are taken to have been dealt in order."""
    dealer = DEALERS.get(table.rules)
    if table.deal or not dealer or dealer.EACH_ROUND:
        return not (table.deal and table.deal.contradicted_by)
    first, *later = [move for _, move in table.plays()][::-1]
    if not (size := dealer.size(first.after)):
        return True
    secrets = dealer.deal(first.after, range(size), Fields({}))
    for move in later:
        secrets = secrets and dealer.follow(secrets, move.before, move.event)
    return bool(secrets)


class Mixture(Script):
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.meant = {}  # The event that each announcement would become.
        super().__init__(GUESTS)

    def draft(self, kind, **fields):
        name = "".join(self.rng.choices(ALPHABET, k=16))
        if "token" in fields:
            fields["token"] = "".join(self.rng.choices(ALPHABET, k=26))
        return {"id": name, "kind": kind, "at": DUSK + 20_000 * len(self.entries), **fields}

    def seats(self, value):
        """Everything here is by id already."""
        return value

    def tap(self):
        """What one tap records. It may be several entries, or none if the rules refuse it."""
        rng, running = self.rng, self.running()
        if not running or (len(running) < AT_ONCE and rng.random() < 0.15):
            return self.begin()
        if self.game not in running or rng.random() < 0.3:
            # Now and then a game that is over, to be corrected or brought back to life.
            self.game = rng.choice(rng.choice([running, running, [*self.evening.games.values()]]))
        announces = bool(DEFINITIONS[self.game.rules].claim)
        weights = {
            self.happen: 12 if announces else 20,
            self.announce: 14 * announces,
            self.answer: 30 if self.game.announcements.open else 0,
            self.allow: 1 * announces,
            self.insert: 4,
            self.take_back: 4,
            self.bring_back: 15 if self.game.undone else 0,
            self.correct: 6,
            self.deal: 1,
            self.print_ink: 3,
            self.take_over: 2,
            self.come_or_go: 1,
            self.stop: 0.5,
        }
        with suppress(Refusal):
            rng.choices([*weights], [*weights.values()])[0]()
        return None

    def running(self):
        return [game for game in self.evening.games.values() if not game.table.state.over]

    def present(self):
        return [id for id, guest in self.evening.guests.items() if guest.status == "present"]

    def begin(self):
        name, present = self.rng.choice([*GAMES, "amours"]), self.present()
        low, high = GAMES[name].ABOUT.players
        if len(present) < low:
            return self.come_or_go()
        players = self.rng.sample(present, self.rng.randint(low, min(high, len(present))))
        options = chaos.of(name).options(self.rng) if self.rng.random() < 0.4 else {}
        with suppress(Refusal):
            self.start(name, players, **options)
        return None

    def plausible(self, table, apply, fits, **fields):
        """An event that is legal on `table` and for `apply`. Seldom one that contradicts a deal."""
        careless = self.rng.random() < 0.03
        for _ in range(TRIES):
            event = chaos.of(self.game.rules).event(self.rng, table.state)
            entry = {"id": "00000000", "at": 0, "kind": "event", "event": event, **fields}
            with suppress(Refusal):
                if fits(event):
                    after = apply(self.game.table, parse(Entry(entry)), self.evening.guests)
                    if careless or agrees(after) or not agrees(self.game.table):
                        return event
        return None

    def happen(self):
        table, dealer = self.game.table, DEALERS.get(self.game.rules)
        if table.state.over:
            return
        # The type comes first, or those that need no secret would crowd out the others.
        wanted = chaos.of(table.rules).event(self.rng, table.state)["type"]
        event = self.plausible(table, make_move, lambda event: event["type"] == wanted)
        if not event:
            return
        self.step("event", event=event)
        if dealer and not table.previous and self.rng.random() < 0.6:
            self.deal(together=True)
            if self.rng.random() < 0.6:
                self.print_ink()
        if event["type"] == "leave":
            self.write("status", guest=table.holder(event["player"]), status="absent")

    def announce(self):
        table, heard = self.game.table, self.game.announcements
        if table.state.over or not heard.allowed or heard.standing(self.draft("")["at"]):
            return
        if event := self.plausible(table, make_move, lambda event: claim_of(table, event)):
            said = {name: value for name, value in event.items() if name not in ANSWERS}
            guest = table.holder(claim_of(table, event).by)
            self.meant[self.write("announce", game=self.game.id, guest=guest, event=said)] = event

    def answer(self):
        """The one that was announced last, or one that is overdue."""
        asked = self.rng.choice(self.game.announcements.open)
        event, note = self.meant[asked.entry.id], {"game": self.game.id, "target": asked.entry.id}
        if self.rng.random() < 0.25:
            replies = ["refused", "withdrawn"] * (event["type"] == "wedding")
            self.write("answer", answer=self.rng.choice([*replies, "aside"]), **note)
        elif event.get("confessed") is False and not asked.denied:
            self.write("answer", answer="denied", **note)
        else:
            self.step("event", event=event)

    def allow(self):
        """Off for a moment only, or little would be announced."""
        for allowed in (False, True):
            self.write("announcing", game=self.game.id, allowed=allowed)

    def insert(self):
        if not (moves := [*self.game.table.history()]):
            return
        later = self.rng.choice(moves)
        fields = {"kind": "insert", "target": later.move.id}
        if event := self.plausible(later.previous, correct, lambda _: True, **fields):
            self.step("insert", target=later.move.id, event=event)

    def take_back(self):
        """Once or more, each time all that one tap recorded."""
        for _ in range(self.rng.choice([1, 1, 2, 3])):
            more = {}
            while True:
                last = self.game.done[-1].entry
                self.step("undo", target=last.id, **more)
                if not last.json.get("together"):
                    break
                more = {"together": True}

    def bring_back(self):
        self.redo()
        while self.game.undone and (step := self.game.undone[-1].entry).json.get("together"):
            self.step("redo", target=step.id, together=True)

    def correct(self):
        """Either a new event of the same type, or the same event with one answer changed."""
        if not (plays := [table for table, _ in self.game.table.plays()]):
            return
        past = self.rng.choice(self.rng.choice([plays, plays[:1]]))
        old = past.move.json["event"]
        field = self.rng.choice([None, *old])

        def fits(event):
            if event["type"] != old["type"]:
                return False
            if field:
                event |= {**old, field: event.get(field)}
            return event != old

        if event := self.plausible(past.previous, correct, fits, kind="amend", target=past.move.id):
            dealt = self.dealt_this_round()
            self.step("amend", target=past.move.id, event=event)
            if self.dealt_this_round() not in (dealt, None):  # The last page of a form does so.
                self.deal(together=True)

    def dealt_this_round(self):
        """The seats that the current round's cards went to."""
        table = self.game.table
        if table.deal and not table.state.over and DEALERS[table.rules].EACH_ROUND:
            deal = next(past for past in table.history() if past.move.id == table.deal.id)
            return [seat for seat in deal.state.players if deal.role(seat)]
        return None

    def deal(self, **fields):
        if dealer := DEALERS.get(self.game.rules):
            size = dealer.size(self.game.table.state)
            self.step("deal", order=self.rng.sample(range(size), size), **fields)

    def print_ink(self):
        table = self.game.table
        if table.deal and not table.state.over and not DEALERS[table.rules].EACH_ROUND:
            self.write("ink", game=self.game.id)

    def take_over(self):
        table = self.game.table
        out = table.result().out
        free = [guest for guest in self.present() if table.seat_of(guest) in (None, *out)]
        if free:
            seat = self.rng.choice([seat for seat in table.state.players if seat not in out])
            self.step("seat", seat=seat, guest=self.rng.choice(free))
            self.write("status", guest=table.holder(seat), status="absent")

    def come_or_go(self):
        if self.rng.random() < 0.6:
            name = f"Late{len(self.ids)}"
            self.ids[name] = self.write("guest", name=name, token=None)
        else:
            guest, status = self.rng.choice([*self.ids.values()]), ["present", "absent"]
            self.write("status", guest=guest, status=self.rng.choice(status))

    def stop(self):
        self.play("stop")
