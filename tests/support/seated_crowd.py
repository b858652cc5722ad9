"""A large room, all of it seated at tables of one game."""

from tests.support.script import Script

CROWD = [f"Invité {number}" for number in range(200)]


def seated(names, size, rules="assassin"):
    script = Script(names)
    for first in range(0, len(names), size):
        script.start(rules, names[first : first + size])
    return script
