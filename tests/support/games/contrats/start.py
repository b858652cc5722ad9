"""A game of Contrats with its contracts on the table."""

from host.cli.demo import NAMES
from tests.support.script import Script


def contrats():
    script = Script(NAMES[:2]).start("contrats")
    cards = [
        {"id": f"c{n}", "title": f"Target {n}", "operation": 0, "cover": 0, "reward": 5}
        for n in range(7)
    ]
    script.play("contracts", cards=cards)
    return script
