"""What counts as a guest having seen their role."""

from host.evening.evening import Evening
from tests.support.script import amours


def test_a_look_told_late_counts_once_and_for_the_deal_that_was_shown(organiser, stranger):
    script = amours()
    mark = script.game.mark
    script.step("deal", order=[5, 4, 3, 2, 1, 0])
    entries = f"/api/evenings/{script.id}/entries"
    organiser.post(entries, json={"entries": script.entries})
    for told in (mark, mark, "", "nosuchmark"):
        stranger.post(f"/s/{script.token('Hugo')}", data={"game": script.game.id, "mark": told})
    stored = organiser.get(entries).json["entries"]
    game = Evening(stored).games[script.game.id]
    assert [entry["kind"] for entry in stored].count("seen") == 1
    assert (game.seen, game.informed) == (set(), {(mark, script.ids["Hugo"])})


def test_a_secret_lover_cannot_be_shown_to_everyone(organiser, stranger):
    script = amours()
    script.start("candyman", list(script.ids)[:4]).step("deal", order=[0, 1, 2, 3])
    organiser.post(f"/api/evenings/{script.id}/entries", json={"entries": script.entries})
    pages = [stranger.get(f"/s/{script.token(name)}").text for name in ("Hugo", "Anaïs")]
    assert [page.count("Show my role") for page in pages] == [1, 2]
    assert [page.count("Show it to everyone") for page in pages] == [0, 1]
