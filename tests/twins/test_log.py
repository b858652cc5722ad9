import random

import pytest

from host.common.randomness import new_token
from host.common.refusal import Refusal
from host.evening.evening import Evening
from host.evening.kinds import PHASES
from host.evening.views.names import full_names
from host.games import DEALERS, GAMES
from tests.support import chaos
from tests.support.script import AWKWARD, Script, amours
from tests.support.trace import portrait, trace_log

WEDDING = {"lovers": ["Anaïs", "Djamel"], "witnesses": ["Hugo", "Inès"]}


def refusal_of(action, script):
    before = portrait(script.evening)
    with pytest.raises(Refusal) as caught:
        action()
    assert portrait(script.evening) == before
    return caught.value.code


def scores(script):
    return {script.name(s): n for s, n in script.game.table.result().scores.items() if n}


def test_an_entry_sent_twice_counts_once():
    script = amours()
    script.play("wedding", **WEDDING)
    assert portrait(Evening(script.entries * 2)) == portrait(script.evening)


def test_undo_and_redo_go_any_distance_even_after_the_end():
    script = amours()
    script.play("wedding", **WEDDING)
    script.play("stop")
    ended = script.game.table.result()
    for _ in range(4):
        script.undo()
    assert script.game.table.state.couples == ()
    assert refusal_of(script.undo, script) == "cannot_undo"
    for _ in range(4):
        script.redo()
    assert script.game.table.result() == ended


def test_a_correction_replays_what_followed_and_can_be_undone():
    script = amours()
    target = script.play("wedding", **WEDDING)
    script.play("divorce", accuser="Gaëlle", named="Éloïse", confessed=True)
    corrected = {**WEDDING, "type": "wedding", "witnesses": ["Maëlys", "Maëlys"]}
    script.step("amend", target=target, event=corrected)
    assert scores(script) == {"Anaïs": 2, "Djamel": 2, "Maëlys": 2}
    script.undo()
    assert scores(script) == {"Anaïs": 2, "Djamel": 2, "Hugo": 1, "Inès": 1, "Jules": 1}


def test_a_correction_that_breaks_a_later_event_changes_nothing():
    script = amours()
    target = script.play("wedding", **WEDDING)
    script.play("divorce", accuser="Gaëlle", named="Éloïse", confessed=True)
    event = {**WEDDING, "type": "wedding", "lovers": ["Anaïs", "Félix"]}
    code = refusal_of(lambda: script.step("amend", target=target, event=event), script)
    assert code == "breaks_later_moves"


def test_a_correction_that_ends_the_game_drops_the_next_rounds_deal():
    script = Script(["Ana", "Ben", "Cléo", "Dan"]).start("candyman", target=2)
    played = {"candyman": "Ana", "police": "Ben", "accused": [], "caught": False}
    target = script.play("round", buyers=["Dan"], **played)
    script.step("deal", order=[0, 1, 2, 3])
    script.step(
        "amend", target=target, event={"type": "round", "buyers": ["Cléo", "Dan"], **played}
    )
    assert script.game.table.result().winners == [script.ids["Ana"]]


def test_a_guess_cannot_be_tested_against_the_deal_in_silence():
    script = amours()
    script.play("wedding", **WEDDING)
    script.undo()
    assert [note.kind for note in script.game.notes] == ["taken_back"]


def test_looks_at_a_deal_that_was_held_count_once_it_is_kept():
    script = Script(["Ana", "Ben", "Cléo", "Dan"]).start("candyman")
    script.write(
        "look", game=script.game.id, guest=script.ids["Ana"], mark="helddeal", deal="helddeal"
    )
    script.step("deal", id="helddeal", order=[0, 1, 2, 3])
    assert [note.deal for note in script.game.notes] == ["helddeal"]
    assert script.game.seen == {script.ids["Ana"]}


def test_a_step_that_did_not_see_the_last_one_is_a_clash():
    script = amours()
    stale = {"game": script.game.id, "after": script.game.head, "event": {"type": "stop"}}
    script.play("wedding", **WEDDING)
    assert refusal_of(lambda: script.write("event", **stale), script) == "clash"


def test_a_seat_keeps_its_secret_when_someone_who_is_out_takes_it():
    script = amours()
    assert refusal_of(lambda: script.step("seat", seat="Hugo", guest="Basile"), script)
    script.play("wedding", **WEDDING)
    script.step("seat", seat="Hugo", guest="Basile")
    table = script.game.table
    assert table.seat_of(script.ids["Basile"]) == script.ids["Hugo"]
    assert table.seat_of(script.ids["Hugo"]) is None
    assert script.lover("Hugo") == "Éloïse"


def test_namesakes_are_numbered_without_taking_a_real_name():
    names = full_names(Script(["Chloé", "chloé", "Chloé (2)"]).evening)
    assert list(names.values()) == ["Chloé", "chloé (3)", "Chloé (2)"]


def random_entry(rng, script):
    evening, game = script.evening, script.game
    guest = rng.choice(list(evening.guests))
    name = rng.choice(
        [
            *AWKWARD,
            "Chloé",
            "Chloé P.",
            "Chloé Petit",
            "Chloé de Paris",
            "Chloé Martin",
            "Tante Chloé",
            "",
            " \xa0",
            "a\n",
            "😀" * 60,
            "x" * 61,
        ]
    )
    if rng.random() < 0.25:
        return rng.choice(
            [
                script.draft(
                    "guest", name=name, token=rng.choice([new_token(), *evening.tokens][:2])
                ),
                script.draft(rng.choice(["rename", "evening"]), guest=guest, name=name),
                script.draft(
                    "status", guest=guest, status=rng.choice(["removed", "absent", "present"])
                ),
                script.draft(rng.choice(["slip", "board"]), guest=guest, token=new_token()),
                script.draft("host", guest=guest, phone="phone123"),
                script.draft(
                    rng.choice(["clock", "timer"]),
                    game=game.id,
                    elapsed=rng.randrange(9999),
                    running=rng.random() < 0.5,
                    limit=rng.choice([0, 5, 9]),
                ),
                script.draft("shelve", game=game.id, shelved=rng.random() < 0.3),
                script.draft(
                    rng.choice(["reveal", "ink", "withdraw"]),
                    game=game.id,
                    seat=rng.choice([guest, None]),
                ),
                *[
                    script.draft(
                        kind,
                        game=game.id,
                        guest=guest,
                        mark=rng.choice([game.mark, "later"]),
                        own=rng.random() < 0.3,
                        deal=rng.choice([None, "old"]),
                    )
                    for kind in ("seen", "look")
                ],
                script.draft("phase", game=game.id, phase=rng.choice(PHASES)),
                script.draft(
                    rng.choice(["dealing", "rings"]),
                    way=rng.choice(["cards", "phones", "pass", "paper"]),
                    rings=rng.random() < 0.5,
                ),
                script.draft("printed", address=name, guests=[guest, "nobody"]),
                rng.choice(script.entries),
            ]
        )
    state, chain = game.table.state, {"game": game.id, "after": game.head}
    size = DEALERS[game.rules].size(state) if game.rules in DEALERS else 3
    past = rng.choice([*game.table.history()] or [game.table])
    target = past.move.id if past.move else "nothing"
    return rng.choice(
        [
            *[script.draft("event", **chain, event=chaos.random_event(rng, game.rules, state))] * 5,
            script.draft("deal", **chain, order=rng.sample(range(size), size)),
            script.draft("seat", **chain, seat=rng.choice(state.players), guest=guest),
            script.draft("undo", **chain, target=game.done[-1].entry.id),
            script.draft("redo", **chain, target=(game.undone or game.done)[-1].entry.id),
            *[
                script.draft(
                    kind,
                    **chain,
                    target=target,
                    event=chaos.random_event(rng, game.rules, (past.previous or past).state),
                )
                for kind in ("amend", "insert")
            ],
            script.draft(
                "announce", **chain, guest=guest, event=chaos.random_event(rng, game.rules, state)
            ),
            script.draft(
                rng.choice(["answer", "announcing"]),
                game=game.id,
                target=rng.choice([*game.announcements.made, "nothing"]),
                answer=rng.choice(["denied", "refused", "withdrawn", "aside"]),
                allowed=rng.random() < 0.5,
            ),
        ]
    )


@pytest.mark.parametrize("name", GAMES)
def test_random_logs_fold_alike_in_both_languages(name, twin):
    rng = random.Random(name)
    kinds = set()
    for _ in range(15):
        script = Script(chaos.NAMES[:18])
        script.start(name, chaos.NAMES[: rng.randint(*GAMES[name].ABOUT.players)][:16])
        for _ in range(100):
            entry = random_entry(rng, script)
            if entry not in script.entries and rng.random() < 0.6:  # From a phone that was apart.
                ids = sorted(script.evening.ids)
                saw, only = rng.sample(ids, len(ids) // 2), rng.choice([None, "limit", "running"])
                entry |= {"at": rng.randrange(5), "saw": rng.choice([None, saw]), "only": only}
            entry = (
                chaos.spoilt(rng, entry, list(script.ids.values())) if rng.random() < 0.1 else entry
            )
            script.entries.append(entry)
            before = portrait(script.evening)
            try:
                script.evening.apply(entry)
                kinds.add(entry["kind"])
            except Refusal:
                assert portrait(script.evening) == before
        theirs = twin.call("traceLog", script.entries)
        for entry, ours, other in zip(
            script.entries, trace_log(script.entries), theirs, strict=True
        ):
            assert ours == other, entry
    assert kinds >= {"event", "undo", "redo", "amend", "seat", "guest", "clock", "phase"}
    assert kinds >= {"insert", "announce", "answer", "announcing"}
