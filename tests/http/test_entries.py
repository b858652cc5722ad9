import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from host.common.randomness import new_token
from host.store.models import db
from tests.support.entries import read, send
from tests.support.script import Script, amours


def test_a_resend_stores_nothing_twice(organiser):
    script = amours()
    assert [send(organiser, script).status_code for _ in range(2)] == [200, 200]
    assert read(organiser, script)["entries"] == script.entries
    assert [evening["id"] for evening in organiser.get("/api/evenings").json] == [script.id]


def test_a_reader_gets_only_the_tail_unless_its_copy_differs(organiser):
    script = amours()
    send(organiser, script, script.entries[:5])
    digest = read(organiser, script)["digest"]
    send(organiser, script)
    assert read(organiser, script, since=5, digest=digest)["entries"] == script.entries[5:]
    for query in ({"since": 5, "digest": "other"}, {"since": 10**30, "digest": digest}):
        assert read(organiser, script, **query)["entries"] == script.entries


def test_a_write_is_confirmed_in_its_own_answer(organiser):
    script = amours()
    stray = send(organiser, script, script.entries[1:2], query_string={"since": 0})
    assert (stray.status_code, "log" in stray.json) == (422, False)
    first = send(organiser, script, script.entries[:5], query_string={"since": 0}).json["log"]
    second = send(organiser, script, query_string={"since": 5, "digest": first["digest"]}).json
    assert second["log"] == read(organiser, script, since=5, digest=first["digest"])
    assert first["entries"] + second["log"]["entries"] == script.entries


def test_a_poll_is_answered_with_304_until_something_changes(organiser):
    script = Script()
    for entry in script.entries[:3]:
        etag = {"If-None-Match": organiser.get("/api/sync").headers["ETag"]}
        assert organiser.get("/api/sync", headers=etag).status_code == 304
        send(organiser, script, [entry])
        assert organiser.get("/api/sync", headers=etag).status_code == 200


@pytest.mark.parametrize(
    ("kind", "fields", "code", "words"),
    [
        ("guest", {"name": "\xa0 "}, "name_empty", "Saisissez d’abord un nom"),
        ("guest", {"name": "x" * 61}, "name_too_long", "60 caractères"),
        ("guest", {"name": 3}, "not_text", "texte"),
        ("guest", {"name": "Zoé", "more": "x" * 20_000}, "entry_too_large", "volumineuse"),
        ("rename", {"guest": "nobody123", "name": "Zoé"}, "unknown_guest", "liste"),
        ("event", {"game": "nothing123"}, "unknown_game", "partie"),
        ("dance", {}, "not_a_choice", "valeurs"),
    ],
)
def test_a_bad_entry_is_explained_in_french_and_changes_nothing(
    organiser, kind, fields, code, words
):
    script = amours()
    send(organiser, script)
    entry = script.draft(kind, token=new_token(), **fields)
    response = send(organiser, script, [entry], headers={"Accept-Language": "fr"})
    [refusal] = response.json["refused"]
    assert (response.status_code, refusal["code"]) == (422, code)
    assert words in refusal["message"]
    assert read(organiser, script)["entries"] == script.entries


def test_what_is_built_on_a_refused_entry_is_refused_and_the_rest_is_kept(organiser):
    script = amours()
    game = script.game
    wedding = script.seats(
        {"type": "wedding", "lovers": ["Anaïs", "Basile"], "witnesses": ["Hugo", "Léon"]}
    )
    illegal = script.draft("event", game=game.id, after=game.head, event=wedding)
    built_on = script.draft("event", game=game.id, after=illegal["id"], event={"type": "stop"})
    guest = script.draft("guest", name="Zoé", token=new_token())
    refused = send(organiser, script, [*script.entries, illegal, built_on, guest]).json["refused"]
    assert [refusal["code"] for refusal in refused] == ["same_couple", "clash"]
    assert read(organiser, script)["entries"] == [*script.entries, guest]


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"", 400), (b"[]", 400), (b"\xff\xfe{", 400), (b"[" * 100_000, 400), (b" " * 1_100_000, 413)],
    ids=["empty", "list", "binary", "deep", "large"],
)
def test_a_malformed_request_gets_a_sentence(organiser, body, status):
    response = organiser.post("/api/evenings/abcdefgh/entries", data=body)
    assert response.status_code == status
    assert response.json["error"]["message"].endswith(".")
    assert organiser.get("/api/evenings").json == []


def test_the_two_hundred_and_first_guest_is_refused(organiser):
    script = Script([f"Guest {number}" for number in range(200)])
    entries = [*script.entries, script.draft("guest", name="Zoé", token=new_token())]
    [refusal] = send(organiser, script, entries).json["refused"]
    assert (refusal["index"], refusal["details"]) == (201, {"limit": 200})


def test_a_token_belongs_to_one_evening(organiser):
    first, second = Script(), Script()
    send(organiser, first)
    second.write("guest", name="Zoé", token=first.token("Hugo"))
    assert [r["code"] for r in send(organiser, second).json["refused"]] == ["token_taken"]


def test_a_deleted_evening_cannot_come_back_and_leaves_no_name_on_the_disk(organiser, tmp_path):
    script = amours()
    send(organiser, script)
    organiser.delete(f"/api/evenings/{script.id}")
    assert send(organiser, script).status_code == 410
    assert organiser.get("/api/evenings").json == []
    assert organiser.get(f"/s/{script.token('Hugo')}").status_code == 404
    for file in (tmp_path / "data").iterdir():
        assert b"Khadija" not in file.read_bytes(), file.name


def test_the_migrations_build_the_tables_that_the_models_describe(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), db.metadata) == []
