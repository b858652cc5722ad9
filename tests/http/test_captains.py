"""A co-host holds one evening, and a captain one table."""

import pytest

from host.cli.demo import NAMES
from host.common.randomness import new_token
from host.evening.evening import Evening
from tests.support.holders import device_of, evenings_of, invitation, invited, log_of, send
from tests.support.script import Script, amours

OURS, THEIRS, LATE = NAMES[:5], NAMES[5:10], NAMES[12]


@pytest.fixture
def script(organiser):
    """Amours behind two tables. The captain's is `script.game`."""
    script = amours()
    script.love = script.game
    ids = script.ids
    script.write("board", token="b" * 26)
    script.write("apart", guests=[ids[OURS[0]], ids[OURS[1]]], apart=True)
    script.write("child", guest=ids[OURS[2]], child=True)
    script.write("hint", guest=ids[OURS[0]], hint="Tom’s cousin", note="owes me money")
    script.write("hint", guest=ids[LATE], hint="The neighbour")
    script.write("language", guest=ids[OURS[1]], language="fr")
    script.write("slip", guest=ids[OURS[0]], token=new_token())
    script.write("host", phone="hostphone", guest=ids[THEIRS[0]])
    script.other = script.start("assassin", THEIRS).game
    script.step("deal", order=[4, 3, 2, 1, 0])
    script.start("candyman", OURS).step("deal", order=[0, 1, 2, 3, 4])
    assert send(organiser, script) == []
    return script


@pytest.fixture
def captain(organiser, script):
    return invited(organiser, evening=script.id, game=script.game.id)


def round_of(script, game=None, after=None):
    game = game or script.game
    event = {"type": "round", "candyman": OURS[0], "police": OURS[1], "caught": True}
    event = script.seats({**event, "buyers": [], "accused": []})
    return script.draft("event", game=game.id, after=after or game.head, event=event)


def rematch_of(script, game, rules="candyman", players=OURS):
    return script.draft("game", game=rules, players=script.seats(players), rematch=game.id)


def test_a_captain_is_sent_their_table_and_its_players_and_nothing_else(captain, script, stranger):
    entries = log_of(captain, script)
    part = Evening(entries)
    assert list(part.games) == [script.game.id]
    assert part.games[script.game.id].table.deal.id == script.game.table.deal.id
    assert [(guest.name, guest.hint, guest.language) for guest in part.guests.values()][:2] == [
        (OURS[0], "Tom’s cousin", ""),
        (OURS[1], "", "fr"),
    ]
    assert [guest.name for guest in part.guests.values()] == list(OURS)
    assert {each["kind"] for each in entries} == {
        *("evening", "guest", "hint", "language", "game", "deal")
    }
    sent = repr([entries, captain.get("/api/sync").json, captain.get("/api/evenings").json])
    others = [script.ids[name] for name in NAMES[5:13]]
    for secret in (*script.evening.tokens, *others, script.love.id, script.other.id, "money"):
        assert secret not in sent
    for token in part.tokens:
        assert stranger.get(f"/s/{token}").status_code == 404


def test_a_captain_knows_their_table_by_the_name_that_the_room_uses(organiser, script):
    script.start("candyman", THEIRS)
    send(organiser, script)
    captain = invited(organiser, evening=script.id, game=script.game.id)
    for client in (captain, organiser):
        assert Evening(log_of(client, script)).games[script.game.id].table_name == "Table 2"


def test_a_captain_deals_records_corrects_and_plays_again(captain, organiser, script):
    start, game, me = len(script.entries), script.game, script.ids[OURS[0]]
    script.write("captain", game=game.id, phone="theirphone", guest=me)
    script.write("look", game=game.id, guest=me, mark=game.mark, own=True)
    script.write("clock", game=game.id, elapsed=0, running=True)
    sales = {"type": "round", "buyers": [], "accused": [], "caught": True}
    first = script.step("event", event={**sales, "candyman": OURS[0], "police": OURS[1]})
    script.step("amend", target=first, event={**sales, "candyman": OURS[2], "police": OURS[1]})
    script.undo()
    script.redo()
    script.play("stop")
    again = script.write("game", game="candyman", players=script.seats(OURS[:4]), rematch=game.id)
    script.game = script.evening.games[again]
    script.step("deal", order=[3, 2, 1, 0])
    assert send(captain, script, script.entries[start:]) == []
    assert log_of(organiser, script) == script.entries
    evening = Evening(script.entries)
    corrections = ["correction", "correction_undone", "correction"]
    assert [note.kind for note in evening.games[game.id].notes] == ["host", "look", *corrections]
    assert len(evening.games[script.other.id].notes) == 0
    assert evening.guests.hosts == {"hostphone": script.ids[THEIRS[0]]}
    assert list(Evening(log_of(captain, script)).games) == [game.id, again]


def test_anything_else_from_a_captain_is_refused(captain, organiser, script):
    game, other, draft = script.game, script.other, script.draft
    ours, theirs = script.ids[OURS[0]], script.ids[THEIRS[0]]
    join = {"type": "join", "player": script.ids[LATE]}
    elsewhere = [
        draft("slip", guest=ours, token=new_token(), game=game.id),
        draft("board", token=new_token()),
        draft("guest", name="Intruder", token=new_token(), game=game.id),
        draft("evening", name="Mine"),
        draft("rename", guest=ours, name="Mine"),
        draft("status", guest=ours, status="removed"),
        draft("host", phone="hostphone", guest=ours, game=game.id),
        draft("timer", elapsed=0, running=True, limit=5),
        draft("shelve", game=game.id, shelved=True),
        draft("table", game=game.id, table="Mine"),
        draft("admit", game=game.id, guest=ours, browser="theirbrowser"),
        draft("reveal", game=script.love.id),
        draft("clock", game=other.id, elapsed=0, running=False),
        draft("undo", game=other.id, after=other.head, target=other.head),
        draft("game", game="candyman", players=script.seats(OURS)),
        rematch_of(script, other, "assassin"),
        rematch_of(script, game, "assassin"),
        {**round_of(script), "statuses": [{"guest": ours, "from": "removed", "to": "present"}]},
        {**round_of(script), "token": new_token(), "reissued": 4_000_000_000_000},
        draft("reveal", game=game.id, token=new_token()),
        draft("clock", game=game.id, elapsed=0, running=False, reissued=1),
    ]
    strangers = [
        rematch_of(script, game, players=THEIRS),
        draft("event", game=game.id, after=game.head, event=join),
        draft("seat", game=game.id, after=game.head, seat=ours, guest=theirs),
        {**round_of(script), "note": {"who": [theirs]}},
    ]
    assert send(captain, script, elsewhere) == ["not_your_table"] * len(elsewhere)
    assert send(captain, script, strangers) == ["not_your_player"] * len(strangers)
    # A rematch under the id of another table's game is skipped, and must not open that game.
    squatter = {**rematch_of(script, game), "id": other.id}
    assert send(captain, script, [squatter, draft("reveal", game=other.id)]) == ["not_your_table"]
    assert log_of(organiser, script) == script.entries


def test_a_captain_hears_only_of_what_concerns_their_table(captain, organiser, script):
    known, poll = captain.get(f"/api/evenings/{script.id}/entries").json, captain.get("/api/sync")
    start, ours = len(script.entries), script.game
    script.write("reveal", game=script.other.id)
    script.write("rename", guest=script.ids[LATE], name="Newcomer")
    script.write("game", game="assassin", players=script.seats(OURS), rematch=ours.id)
    send(organiser, script)
    send(organiser, Script())
    assert (
        captain.get("/api/sync", headers={"If-None-Match": poll.get_etag()[0]}).status_code == 304
    )

    script.play("join", player=LATE)
    send(organiser, script, script.entries[start:])
    since = f"since={len(known['entries'])}&digest={known['digest']}"
    news = captain.get(f"/api/evenings/{script.id}/entries?{since}").json
    assert [each["kind"] for each in news["entries"]] == ["guest", "hint", "rename", "event"]
    assert Evening(known["entries"] + news["entries"]).guests[script.ids[LATE]].name == "Newcomer"
    assert captain.get("/api/sync").json["evenings"] == {script.id: news["digest"]}


def test_a_game_that_was_put_away_takes_nothing_new_from_its_captain(captain, organiser, script):
    game, first = script.game, round_of(script)
    assert send(captain, script, [first]) == []
    send(organiser, script, [script.draft("shelve", game=game.id, shelved=True)])
    second = round_of(script, after=first["id"])
    assert send(captain, script, [second, rematch_of(script, game)]) == ["game_put_away"] * 2
    assert send(captain, script, [first, script.draft("reveal", game=game.id)]) == []
    send(organiser, script, [script.draft("shelve", game=game.id, shelved=False)])
    assert send(captain, script, [second]) == []


def busy_for(captain, script):
    loan = captain.get("/api/sync").json["lent"][script.id]
    assert captain.get(f"/api/evenings/{script.id}/entries").json["lent"] == loan
    return {script.name(guest) for guest in loan.get("busy", [])}


def test_after_a_new_seating_the_old_captain_seats_nobody_twice(captain, organiser, script):
    game, stop = script.game, script.play("stop")
    send(organiser, script)
    assert busy_for(captain, script) == set()  # Amours goes on behind, and does not count.
    script.start("candyman", [*OURS, LATE])
    send(organiser, script)
    assert busy_for(captain, script) == set(OURS)
    undo = script.draft("undo", game=game.id, after=stop, target=stop)
    assert send(captain, script, [rematch_of(script, game), undo]) == ["player_busy"] * 2
    script.play("stop")
    send(organiser, script)
    assert busy_for(captain, script) == set()
    assert send(captain, script, [rematch_of(script, game)]) == []


def test_a_table_plays_on_without_the_one_who_moved(captain, organiser, script):
    game, _ = script.game, script.play("stop")
    script.start("candyman", [OURS[0], *NAMES[10:13]])
    send(organiser, script)
    assert busy_for(captain, script) == {OURS[0]}
    again, gone = rematch_of(script, game, players=OURS[1:]), script.ids[OURS[0]]
    step = {"game": again["id"], "after": again["id"]}
    back = [
        script.draft("event", **step, event={"type": "join", "player": gone}),
        script.draft("seat", **step, seat=script.ids[OURS[1]], guest=gone),
    ]
    assert send(captain, script, [again, *back]) == ["player_busy"] * 2


def test_a_rematch_begun_out_of_range_before_a_seating_counts(captain, organiser, script):
    script.play("stop")
    earlier = rematch_of(script, script.game)
    script.write("evening", name="Later")
    script.start("candyman", OURS)
    send(organiser, script)
    assert send(captain, script, [earlier]) == []


@pytest.mark.parametrize("taken_back", [False, True])
def test_a_captains_name_goes_with_the_evening(captain, organiser, script, tmp_path, taken_back):
    def is_stored():
        return any(b"Perpetue" in file.read_bytes() for file in tmp_path.glob("data/*.sqlite3*"))

    device = device_of(captain)
    organiser.post(f"/api/devices/{device}", json={"label": "Perpetue"})
    assert is_stored()
    if taken_back:
        organiser.delete(f"/api/evenings/{script.id}/loans/{device}?game={script.game.id}")
    assert organiser.delete(f"/api/evenings/{script.id}").status_code == 204
    assert not is_stored()


@pytest.mark.parametrize(
    ("scope", "status"),
    [
        (lambda script: {"evening": script.id, "game": script.love.id}, 400),
        (lambda script: {"evening": script.id, "game": "nosuchgame"}, 404),
        (lambda script: {"evening": script.id, "game": ""}, 404),
        (lambda script: {"evening": "nosuchevening"}, 404),
        (lambda script: {"evening": ""}, 404),
        (lambda script: {"evening": 5}, 400),
        (lambda script: {"game": script.game.id}, 400),
    ],
)
def test_an_invitation_to_amours_or_to_nothing_is_refused(organiser, script, scope, status):
    assert organiser.post("/api/invitations", json=scope(script)).status_code == status


def test_a_cohost_runs_one_evening_and_invites_only_to_it(organiser, script):
    other = Script()
    send(organiser, other)
    cohost = invited(organiser, evening=script.id)
    assert evenings_of(cohost) == [script.id]
    assert send(cohost, script, [script.draft("evening", name="Renamed")]) == []
    assert log_of(cohost, script) == log_of(organiser, script)
    for scope in ({}, {"evening": other.id}, {"evening": "nosuchevening"}):
        assert cohost.post("/api/invitations", json=scope).status_code == 403
    for evening in (other, Script()):
        path = f"/api/evenings/{evening.id}/entries"
        assert cohost.post(path, json={"entries": evening.entries}).status_code == 403
    organiser.delete(f"/api/evenings/{other.id}")
    assert other.id not in cohost.get("/api/sync").text
    assert evenings_of(invited(cohost, evening=script.id, game=script.game.id)) == [script.id]
    organiser.delete(f"/api/evenings/{script.id}")
    assert cohost.get("/api/sync").json["deleted"] == [script.id]


def test_an_invitation_adds_to_what_a_device_holds(captain, organiser, script):
    invited(organiser, organiser, evening=script.id, game=script.game.id)
    assert log_of(organiser, script) == script.entries
    invited(organiser, captain, evening=script.id, game=script.other.id)
    assert list(Evening(log_of(captain, script)).games) == [script.other.id, script.game.id]
    invited(organiser, captain, evening=script.id)
    assert log_of(captain, script) == script.entries
    invited(organiser, captain)
    assert [each["loans"] for each in captain.get("/api/devices").json] == [[], []]


def test_the_host_sees_who_has_which_table_and_takes_it_back(captain, organiser, script):
    device, scope = device_of(captain), {"evening": script.id, "game": script.game.id}
    loans, spare = f"/api/evenings/{script.id}/loans", invitation(organiser, **scope)
    assert [(each["device"], each["game"]) for each in organiser.get(loans).json] == [
        (device, script.game.id)
    ]
    assert organiser.get("/api/devices").json[1]["loans"] == [scope]
    assert organiser.delete(f"{loans}/{device}?game={script.game.id}").status_code == 204
    assert (organiser.get(loans).json, evenings_of(captain)) == ([], [])
    assert captain.get("/api/sync").json["deleted"] == [script.id]
    entries = f"/api/evenings/{script.id}/entries"
    assert captain.post(entries, json={"entries": [round_of(script)]}).status_code == 403
    assert (captain.get(entries).status_code, captain.get(spare).status_code) == (403, 403)

    assert send(invited(organiser, captain, **scope), script, [round_of(script)]) == []
    assert organiser.delete(f"/api/devices/{device}").status_code == 204
    assert captain.get("/api/sync").status_code == 401


def test_a_cohost_takes_back_tables_and_a_captain_only_hands_back(captain, organiser, script):
    cohost, second = (invited(organiser, evening=script.id) for _ in range(2))
    loans = f"/api/evenings/{script.id}/loans"
    assert cohost.delete(f"{loans}/{device_of(second)}").status_code == 403
    assert captain.delete(f"{loans}/{device_of(second)}").status_code == 403
    assert second.delete(f"{loans}/{device_of(second)}").status_code == 204
    assert cohost.delete(f"{loans}/{device_of(captain)}?game={script.game.id}").status_code == 204
    assert [each["device"] for each in organiser.get(loans).json] == [device_of(cohost)]
