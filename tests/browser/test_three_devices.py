"""Three phones write at once, through a network that drops, repeats, delays and reorders."""

import random
from contextlib import suppress

import pytest
from playwright.sync_api import Error

from host.demo import NAMES
from host.evening.evening import Evening
from tests.support.laptop import until
from tests.support.script import Script

# The app's own modules, as its screens call them.
HANDS = """async (id) => {
  const base = document.querySelector("script[type=module]").src;
  const [store, { sync }] = await Promise.all(
    ["store/store.js", "sync/sync.js"].map((name) => import(new URL(name, base))));
  const log = () => store.logs.get(id);
  const ids = (pending) => pending.map(({ entry }) => entry.id);
  window.hands = {
    async write(entry) {
      const game = log().evening.games.get(entry.game);
      if (game?.done.length < 2 && entry.kind === "undo") return false;
      await store.record(log(), { ...entry, after: game?.head, target: game?.last.entry.id });
      return true;
    },
    async settle(keep) {
      const [held] = log().held();
      if (!held) return [];
      if (keep && (await store.keep(log(), held.pending).then(() => true, () => false))) return [];
      await store.discard(log(), held.pending);
      return ids(held.pending);
    },
    sync: () => void sync(),
    state: () => ({
      log: log().confirmed.map((entry) => entry.id),
      outbox: ids(log().outbox),
      scores: [...log().evening.games.values()].map(({ table }) =>
        [...table.result().scores.values()]),
    }),
  };
}"""


class Network:
    def __init__(self, rng, laptop):
        self.rng, self.laptop = rng, laptop
        self.requests, self.answers, self.echoes = [], [], []
        self.faults = set()

    def deliver(self, request):
        headers = {
            "Cookie": self.laptop.cookie,
            "If-None-Match": request.headers.get("if-none-match", ""),
        }
        response = self.laptop.request(request.url, request.post_data_json, request.method, headers)
        return {
            "status": response.status,
            "headers": dict(response.headers),
            "body": response.read(),
        }

    def turn(self):
        """One thing happens to one message, not necessarily the oldest."""
        queues = [queue for queue in (self.requests, self.answers, self.echoes) if queue]
        if not queues:
            return
        queue = self.rng.choice(queues)
        item = queue.pop(self.rng.randrange(len(queue)))
        route = item[0] if queue is self.answers else item
        with suppress(Error):  # The phone may have given up waiting.
            if queue is self.echoes:
                self.faults.add("repeated")
                self.deliver(route.request)
            elif self.rng.random() < 0.1:
                self.faults.add("answer lost" if queue is self.answers else "request lost")
                route.abort()
            elif queue is self.answers:
                route.fulfill(**item[1])
            else:
                self.answers.append((route, self.deliver(route.request)))
                if route.request.method == "POST" and self.rng.random() < 0.5:
                    self.echoes.append(route)


def random_entry(rng, script):
    game = rng.choice(list(script.evening.games))
    a, b, c = rng.sample(list(script.ids.values()), 3)
    played = {
        "type": "round",
        "candyman": a,
        "police": b,
        "buyers": [c],
        "accused": [],
        "caught": True,
    }
    rounds = [script.draft("event", game=game, event=played)] * 3
    return rng.choice(
        [*rounds, script.draft("undo", game=game), script.draft("rename", guest=a, name=b)]
    )


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.offline
def test_every_entry_is_applied_once_or_put_to_the_organiser_and_all_agree(seed, new_phone, laptop):
    rng, script = random.Random(seed), Script(NAMES[:5])
    for _ in range(3):
        script.start("candyman", rounds=99, target=999)
    laptop.send(script)
    network = Network(rng, laptop)
    pages = [new_phone().pair().sees("Noces de coton").page for _ in range(3)]
    for page in pages:
        page.evaluate(HANDS, script.id)
        page.route("**/api/**", lambda route: network.requests.append(route))

    written, discarded = [], []
    for _ in range(90):
        page, entry = rng.choice(pages), random_entry(rng, script)
        if rng.random() < 0.6 and page.evaluate("entry => hands.write(entry)", entry):
            written.append(entry["id"])
        if rng.random() < 0.3:
            discarded += page.evaluate("keep => hands.settle(keep)", rng.random() < 0.7)
        page.evaluate("hands.sync()")
        for _ in range(rng.randrange(12)):
            network.turn()
    for page in pages:
        page.unroute_all(behavior="ignoreErrors")
    for route in network.echoes:
        network.deliver(route.request)

    def agreed():
        for page in pages:
            discarded.extend(page.evaluate("hands.sync(), hands.settle(true)"))
        states = [page.evaluate("hands.state()") for page in pages]
        log = [entry["id"] for entry in laptop.entries(script.id)]
        return all(state["log"] == log and not state["outbox"] for state in states) and states

    states, entries = until(agreed, 60), laptop.entries(script.id)
    applied = [entry["id"] for entry in entries[len(script.entries) :]]
    assert sorted(applied + discarded) == sorted(written)
    scores = [list(game.table.result().scores.values()) for game in Evening(entries).games.values()]
    assert [state["scores"] for state in states] == [scores] * 3
    assert network.faults == {"repeated", "answer lost", "request lost"} and discarded
