"""Writes an evening's log as a phone would, with people called by name."""

import time

from host.cli.demo import NAMES
from host.common.randomness import new_id, new_token
from host.evening.evening import Evening

AWKWARD = ["<b>Zoé</b>", "O'Neill", "明", "constructor", "__proto__", "{a} %s", "W" * 60, "=1+1"]


class Script:
    def __init__(self, names=NAMES, title="Noces de coton"):
        self.id = new_id()
        self.entries = []
        self.evening = Evening()
        self.write("evening", name=title)
        self.ids = {name: self.write("guest", name=name, token=new_token()) for name in names}
        self.game = None

    def draft(self, kind, **fields):
        at = int(time.time() * 1000) + len(self.entries)
        return {"id": new_id(), "kind": kind, "at": at, **fields}

    def write(self, kind, **fields):
        entry = self.draft(kind, **fields)
        self.evening.apply(entry)
        self.entries.append(entry)
        return entry["id"]

    def seats(self, value):
        """The same JSON, with each guest's name replaced by their id."""
        if isinstance(value, dict):
            return {k: v if k == "type" else self.seats(v) for k, v in value.items()}
        if isinstance(value, list | tuple):
            return [self.seats(item) for item in value]
        return self.ids.get(value, value)

    def name(self, seat):
        return self.evening.guests[seat].name

    def token(self, name):
        return self.evening.guests[self.ids[name]].token

    def start(self, game, players=None, **options):
        players = self.seats(list(players or self.ids))
        self.game = self.evening.games[
            self.write("game", game=game, players=players, options=options)
        ]
        return self

    def step(self, kind, **fields):
        return self.write(kind, game=self.game.id, after=self.game.head, **self.seats(fields))

    def play(self, type, **fields):
        return self.step("event", event={"type": type, **fields})

    def undo(self):
        return self.step("undo", target=self.game.done[-1].entry.id)

    def redo(self):
        return self.step("redo", target=self.game.undone[-1].entry.id)

    def role(self, name):
        return self.game.table.role(self.ids[name])

    def lover(self, name):
        return self.name(self.role(name).seats["lover"])

    @property
    def path(self):
        return f"/e/{self.id}/g/{self.game.id}" if self.game else f"/e/{self.id}"


def amours(names=NAMES, order="in order", **options):
    """Neighbours are married. By default Anaïs loves Djamel, Chloé loves Félix, and so on."""
    script = Script(names).start("amours", **options)
    count = len(names) // 2
    script.play("couples", pairs=[names[2 * i : 2 * i + 2] for i in range(count)])
    if order:
        script.step("deal", order=list(range(count)) if order == "in order" else order)
    return script


def in_phase(game, names, phase="open"):
    """By default, a game as the app starts one with secrets."""
    script = Script(names)
    script.game = script.evening.games[
        script.write("game", game=game, players=list(script.ids.values()), phase=phase)
    ]
    return script


def whole_evening(names=NAMES):
    """A finished Amours et Trahisons, then a finished Candyman. The tests know who won them."""
    script, n = amours(names[:13]), names
    script.love = script.game
    script.play("wedding", lovers=[n[0], n[3]], witnesses=[n[7], n[12]])
    script.play("divorce", accuser=n[9], named=n[11], confessed=True)
    script.play("wedding", lovers=[n[4], n[7]], witnesses=[n[12], n[12]])
    script.play("wedding", lovers=[n[0], n[4]], witnesses=[n[1], n[2]])
    script.start("candyman", n[:6], rounds=3)
    for seller, police, buyers, caught in [
        (1, 0, [2, 3, 4, 5], False),
        (2, 5, [1], True),
        (3, 5, [], True),
    ]:
        sales = {"buyers": [n[index] for index in buyers], "accused": [], "caught": caught}
        script.play("round", candyman=n[seller], police=n[police], **sales)
    return script
