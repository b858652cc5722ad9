"""Whatever comes in: never a 500, a traceback or a half-done write."""

import http.client
import io
import json
import resource
import subprocess
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from host.common.json_input import decode
from host.common.refusal import Refusal
from host.evening.backup import read_backup
from host.evening.entry import MAX_ENTRIES, checked_name
from host.evening.evening import Evening
from host.guestlist import read_guests
from host.i18n.refusals import explain
from host.store.evening_rows import rows_of
from host.store.keys import HOME
from host.store.logs import backups
from tests.support.chaos import spoilt
from tests.support.guest_lists import FOLDER, workbook
from tests.support.laptop import ROOT, TEMOIN, environment
from tests.support.script import Script, whole_evening

bounded = settings(
    max_examples=150,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
KEYS = st.sampled_from(
    ["entries", "code", "id", "kind", "at", "name", "game", "evenings", "format"]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=12),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=10,
)
SAMPLES = [file.read_bytes() for file in sorted(FOLDER.iterdir())] + [workbook([["Nom"], ["Zoé"]])]


@bounded
@given(st.data())
def test_no_json_route_crashes(organiser, app, data):
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/api/")]
    rule = data.draw(st.sampled_from(sorted(rules, key=lambda rule: rule.endpoint)))
    segment = st.just("abcdefgh") | st.text(
        st.characters(codec="utf-8", exclude_characters="/"), min_size=1
    )
    _, path = rule.build({name: data.draw(segment) for name in rule.arguments})
    [method] = rule.methods - {"HEAD", "OPTIONS"}
    body = data.draw(JSON.map(json.dumps) | st.binary(max_size=40))
    query = data.draw(
        st.dictionaries(
            st.sampled_from(["since", "digest", "column", "lang"]), st.text(max_size=25)
        )
    )
    response = organiser.open(path, method=method, data=body, query_string=query)
    assert response.status_code < 500
    assert response.status_code < 400 or "error" in response.json or response.json["refused"]


@bounded
@given(st.randoms(use_true_random=True))
def test_a_spoilt_log_is_stored_only_as_far_as_it_is_sound(organiser, rng):
    script = whole_evening()
    entries = spoilt(rng, script.entries, list(script.ids.values()))
    url = f"/api/evenings/{script.id}/entries"
    response = organiser.post(url, json={"entries": entries})
    assert response.status_code in (200, 400, 422)
    stored = organiser.get(url).json.get("entries", [])
    assert len(Evening(stored).ids) == len(stored)
    if response.status_code != 400:
        refused = {refusal["index"] for refusal in response.json["refused"]}
        assert {e["id"] for i, e in enumerate(entries) if i not in refused} == {
            e["id"] for e in stored
        }


@settings(bounded, max_examples=500)
@given(st.data())
def test_the_guest_list_reader_gives_sound_names_or_a_reason(data):
    sample = data.draw(st.sampled_from(SAMPLES))
    cut = data.draw(st.integers(0, len(sample)))
    pieces = st.lists(
        st.sampled_from([*'\n\n;,\t"|-: 1é', "Nom", "Prénom", "Ana", "no", "sep=", "RSVP"]),
        max_size=25,
    )
    noise = data.draw(st.binary(max_size=6) | pieces.map(lambda parts: "".join(parts).encode()))
    content = data.draw(
        st.sampled_from([noise, sample[:cut] + noise, sample[:cut] + noise + sample[cut:]])
    )
    try:
        reading = read_guests(content)
    except Refusal as refusal:
        assert explain(refusal, str).endswith(".")
    else:
        assert reading.lines or len(reading.layouts) > 1
        assert all(checked_name(line.name) for line in reading.lines if line.is_guest)


@bounded
@given(st.randoms(use_true_random=True))
def test_a_spoilt_backup_is_restored_whole_or_not_at_all(app, rng):
    scripts = [Script(), whole_evening()]
    evenings = [{"id": script.id, "entries": script.entries} for script in scripts]
    backup = spoilt(
        rng, {"format": "temoin-backup", "version": 1, "evenings": evenings}, ["x" * 26]
    )
    logbook = app.extensions["temoin"].logbook
    with app.app_context():
        before = sum(row.length for row in rows_of(HOME))
        try:
            added = backups.restore(logbook, read_backup(decode(json.dumps(backup).encode())))
        except Refusal:
            added = 0
        assert sum(row.length for row in rows_of(HOME)) == before + added


def gigabytes():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 1000)
        archive.infolist()[0].file_size = 4_000_000_000  # What such a file's index says.
    return file.getvalue()


def too_many_entries():
    script = Script([])
    entries = [script.draft("evening", name="Noces") for _ in range(MAX_ENTRIES + 1)]
    evenings = [{"id": script.id, "entries": entries}]
    return json.dumps({"format": "temoin-backup", "version": 1, "evenings": evenings}).encode()


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("list.xlsx", gigabytes, "10 MB"),
        ("list.txt", lambda: b"Ana\n" * 300_000, "1 MB"),
        ("list.csv", lambda: b"a," * 200_000 + b"\n" + b"b,c\n" * 4000, "5000 rows"),
        ("large.json", lambda: b" " * 21_000_000, "20 MB"),
        ("deep.json", lambda: b"[" * 500_000, "not valid JSON"),
        ("wide.json", lambda: b"[" + b"[]," * 6_000_000 + b"0]", "too large"),
        ("long.json", too_many_entries, "20000 changes"),
    ],
    ids=lambda value: value if "." in str(value)[-5:] else "",
)
def test_each_limit_is_named_under_a_memory_cap(name, content, words, tmp_path):
    (tmp_path / name).write_bytes(content())
    result = subprocess.run(
        [*TEMOIN, "import", tmp_path / name, "--data", tmp_path / "data"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (250_000_000,) * 2),
        cwd=ROOT,
        env=environment(),
        capture_output=True,
        encoding="utf-8",
    )
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1), result.stderr
    assert words in result.stderr
    assert not (tmp_path / "data").exists()


def test_a_request_that_hides_its_length_is_still_cut_off(laptop):
    script = Script()
    laptop.api("evenings")
    connection = http.client.HTTPConnection("127.0.0.1", laptop.port)
    chunks = [json.dumps({"entries": script.entries}).encode(), b" " * 1_100_000]
    connection.request(
        "POST", f"/api/evenings/{script.id}/entries", iter(chunks), {"Cookie": laptop.cookie}
    )
    assert connection.getresponse().status == 413
    assert laptop.api("evenings") == []
