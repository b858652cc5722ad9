"""What the television shows of the finale, and above all what it does not."""

import pytest

from host.cli.demo import NAMES
from host.evening.views.affairs import romances
from host.evening.views.finale import cues
from tests.support.finale import open_board, reveal
from tests.support.script import AWKWARD, amours, whole_evening

WEDDING = {"lovers": ["Anaïs", "Djamel"], "witnesses": ["Hugo", "Inès"]}


@pytest.fixture
def television(organiser, stranger):
    def watch(script, subject, step=0, query="lang=en"):
        link = (
            f"/b/{script.evening.television.token}"
            if script.evening.television.token
            else open_board(script)
        )
        script.write("show", scene="finale", subject=subject, step=step)
        sent = organiser.post(
            f"/api/evenings/{script.id}/entries", json={"entries": script.entries}
        )
        assert sent.json == {"refused": []}
        return stranger.get(f"{link}?{query}").text

    return watch


def ended(**options):
    script = amours(**options)
    script.play("wedding", **WEDDING)
    script.play("stop")
    return script


def tells_lovers(television, script):
    return any(
        "married to" in television(script, subject, step)
        for subject in (f"lovers {script.game.id}", "lovers", script.game.id, "")
        for step in (0, 2, 10_000)
    )


def test_lovers_are_told_once_revealed_and_not_once_the_game_runs_again(television):
    script = ended()
    love = script.game
    script.start("candyman", NAMES[:4], rounds=1)  # So that there is a finale throughout.
    script.play("round", candyman="Anaïs", police="Basile", buyers=[], accused=[], caught=True)
    script.game = love
    assert not tells_lovers(television, script)
    assert "Who loved whom?" in television(script, f"lovers {script.game.id}")
    reveal(script)
    page = television(script, f"lovers {script.game.id}", 1)
    assert all(text in page for text in ("Basile", "Khadija", "married to Léon", "Parted by"))
    script.undo()
    assert not tells_lovers(television, script)
    script.redo()
    assert tells_lovers(television, script)


def test_a_game_that_ends_anew_must_be_revealed_anew(television):
    script = ended()
    reveal(script)
    script.undo()
    reveal(script)  # From a phone that had not heard of the undo.
    assert not tells_lovers(television, script)
    script.play("stop")
    assert not tells_lovers(television, script)
    reveal(script)
    assert tells_lovers(television, script)


def test_a_late_correction_leaves_them_revealed(television):
    script = ended()
    reveal(script)
    event = {**WEDDING, "type": "wedding", "witnesses": ["Hugo", "Jules"]}
    script.step("amend", target=script.game.done[-2].entry.id, event=event)
    assert tells_lovers(television, script)


@pytest.mark.parametrize("partly", [{"seat": "Hugo"}, {"deal": "anotherdeal"}])
def test_revealing_one_seat_or_another_deal_is_not_enough(partly, television):
    script = ended()
    script.write("reveal", game=script.game.id, **script.seats(partly))
    assert not tells_lovers(television, script)


@pytest.mark.parametrize("chosen", [False, True])
def test_nothing_is_said_of_real_cards_or_chosen_lovers(chosen):
    script = ended(order=None, chosen_lovers=chosen)
    reveal(script)
    assert {cue.act for cue in cues(script.evening)} == {
        "opening",
        "winners",
        "awards",
        "podium",
        "closing",
    }


def test_until_the_reveal_the_finale_is_the_same_whatever_the_deal():
    script = amours()
    finales = []
    for order in ([0, 1, 2, 3, 4, 5], [0, 1, 5, 4, 3, 2]):
        script.step("deal", order=order)
        script.play("wedding", **WEDDING)
        script.play("stop")
        finales.append(cues(script.evening))
        script.undo(), script.undo()
    assert finales[0] == finales[1] != []


def told(script):
    reveal(script)
    return [(*map(script.name, r.lovers), r.later, r.fate) for r in romances(script.game)]


def test_each_affair_is_told_with_its_end():
    script = amours(NAMES[:10], order=[4, 3, 2, 1, 0])
    script.step("deal", order=[0, 1, 2, 3, 4])  # Before any play, so the first is never told.
    script.play("wedding", **WEDDING)
    script.play("divorce", accuser="Félix", named="Hugo", confessed=True)
    script.play("stop")
    assert told(script) == [
        ("Anaïs", "Djamel", False, "wed"),
        ("Basile", "Inès", False, "parted"),
        ("Chloé", "Félix", False, "parted"),
        ("Éloïse", "Hugo", False, "exposed"),
        ("Gaëlle", "Jules", False, "hidden"),
        ("Anaïs", "Félix", True, "hidden"),
        ("Djamel", "Inès", True, "hidden"),
    ]


def test_an_affair_names_whoever_held_the_seat():
    script = ended()
    script.undo()
    script.step("seat", seat="Hugo", guest="Basile")
    script.play("stop")
    hers = [affair for affair in told(script) if "Éloïse" in affair]
    assert hers == [("Éloïse", "Hugo", False, ""), ("Éloïse", "Basile", True, "hidden")]


def test_no_end_is_made_up_after_an_event_that_contradicts_the_deal():
    script = amours()
    script.play("wedding", **{**WEDDING, "lovers": ["Anaïs", "Félix"]})
    script.play("stop")
    assert [affair[2:] for affair in told(script)] == [(False, "")] * 6


def test_twelve_tied_are_all_named_and_the_winners_only_afterwards(television):
    script = ended(names=[*NAMES[:13], "Zoé"])
    others = [name for name in script.ids if name not in WEDDING["lovers"]]
    waiting, third, first = (television(script, "podium", step) for step in (0, 1, 5))
    assert "12 tied" in waiting and not any(name in waiting for name in script.ids)
    assert [name for name in script.ids if name in third] == others
    assert all(name in first for name in script.ids)


def test_every_cue_is_drawn_in_both_languages_and_names_stay_text(television):
    script = whole_evening([*AWKWARD, *NAMES[:5]])
    reveal(script, script.love)
    pages = [television(script, c.subject, c.step, "lang=fr&both") for c in cues(script.evening)]
    assert len({*pages}) == len(pages) > 20
    assert all('lang="en"' in page and "<b>Zoé" not in page for page in pages)
    assert any("en couple avec &lt;b&gt;Zoé" in page for page in pages)


def test_with_no_game_over_the_board_stays_as_it_is(television):
    page = television(amours(), "podium", 5)
    assert "Anaïs" in page and "finale-" not in page
