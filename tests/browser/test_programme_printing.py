"""The one print job, and a rehearsal's mark on all that the laptop draws."""

from tests.support.paper import Paper
from tests.support.programme import MIXED, planned


def test_each_sheet_of_the_job_is_one_page_and_its_codes_scan(press, laptop):
    script = planned(MIXED, names=["Ana", "Ben"], title="W" * 60)
    script.entries[0]["rehearsal"] = True
    laptop.send(script)
    press.open(f"{script.id}/programme?lang=fr&without=magie&without=rules")
    paper = Paper(press, "Letter")
    assert len(paper.pdf) == 2 + 1 + 2 + (3 + 2)  # The lists, the slips, the rings, the roles.
    assert press.spilling() == []
    assert ["RÉPÉTITION" in text for text in paper.texts] == [True] * 3 + [False] * 7
    assert paper.scanned(100) == [f"{laptop.url}/s/{script.token(name)}" for name in script.ids]
