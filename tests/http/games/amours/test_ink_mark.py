"""The mark that tells which deal an sealed role belongs to."""

import re

from host.evening.views.stamp import ink_mark
from tests.support.script import amours


def test_the_mark_on_ink_slips_changes_only_with_a_new_deal(organiser):
    script = amours(order=None)

    def marks():
        organiser.post(f"/api/evenings/{script.id}/entries", json={"entries": script.entries})
        sheet = organiser.get(f"/print/{script.id}/ink/{script.game.id}").text
        return re.findall(r'"ink-mark">Mark (\w+)<', sheet)

    assert marks() == []
    script.step("deal", id="firstdeal", order=[0, 1, 2, 3, 4, 5])
    first = ink_mark("firstdeal")
    assert marks() == [first] * 13
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    assert marks() == [first] * 11
    script.step("deal", id="seconddeal", order=[0, 1, 2, 3, 4])
    assert first not in marks()
    script.undo()
    assert marks() == [first] * 11
