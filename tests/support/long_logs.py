"""Evenings that repeat one thing `count` times, far beyond any party."""

from host.cli.demo import NAMES
from host.common.randomness import new_id, new_token
from tests.support.script import Script

CROWD = [*NAMES, *(f"Guest {number}" for number in range(187))]


def rounds(count):
    script = Script().start("assassin")
    for number in range(count):
        police, assassin = NAMES[number % 6], NAMES[6 + number % 7]
        script.play("round", police=police, assassin=assassin, winner="police")
    return script


def swaps(count):
    def card(number):
        return {"id": f"card {number}", "operation": 3, "cover": 2, "reward": 5}

    script = Script().start("contrats", ["Hugo", "Inès"])
    script.play("contracts", cards=[card(number) for number in range(7)])
    for number in range(count):
        script.play("swap", contract=f"card {number}", card=card(number + 7))
    return script


def removed_guests(count):
    script = Script()
    for number in range(count):
        guest = script.write("guest", name=f"Guest {number}", token=new_token())
        script.write("status", guest=guest, status="removed")
    return script


def ended_games_and_hosts(count):
    script = Script()
    for _ in range(count):
        script.start("assassin").play("stop")
    for _ in range(count):
        script.write("host", guest=script.ids["Hugo"], phone=new_id())
    return script


def running_games_and_hosts(count):
    """Each game notes each `host` entry, so those are only drafted."""
    script = Script()
    for _ in range(count):
        script.start("assassin")
    hugo = script.ids["Hugo"]
    script.entries += [script.draft("host", guest=hugo, phone=new_id()) for _ in range(count)]
    return script


def comings_and_goings(count):
    """At a table that 200 guests have sat at."""
    script = Script(CROWD).start("candyman", NAMES)
    for number in range(count // 2):
        guest = CROWD[13 + number % 187]
        script.play("join", player=guest), script.play("leave", player=guest)
    return script


def unknown_fields(count, in_steps=False):
    """Each entry has 15 KB of empty objects, which take 24 times that once decoded."""
    script, junk = Script().start("assassin"), [{}] * 5000
    for _ in range(count):
        if in_steps:
            script.play("void")
        else:
            script.write("ink", game=script.game.id)
        script.entries[-1].get("event", script.entries[-1])["unknown"] = junk
    return script


def corrections(count):
    """So many events, then as many corrections of the first, which are only drafted."""
    script = Script().start("candyman")
    first = script.play("leave", player="Hugo")
    for _ in range(count // 2):
        script.play("join", player="Hugo"), script.play("leave", player="Hugo")
    after, event = script.game.head, {"type": "leave", "player": script.ids["Hugo"]}
    for _ in range(count):
        fields = {"game": script.game.id, "after": after, "target": first, "event": event}
        script.entries.append(script.draft("amend", **fields))
        after = script.entries[-1]["id"]
    return script
