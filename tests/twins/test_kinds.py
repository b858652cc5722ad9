import inspect

import pytest

from host.common.refusal import Refusal
from host.evening import kinds
from host.evening.entry import Entry
from host.store.logs.new_entries import new_entry
from tests.support.script import amours
from tests.support.trace import portrait, trace_log


def when_absent(kind, name):
    try:
        return getattr(kinds.parse(Entry({"id": "00000000", "kind": kind, "at": 0})), name)
    except Refusal as refusal:
        return refusal.code


def fields_of(declared):
    return [name for name, held in inspect.getmembers(declared) if isinstance(held, kinds.Field)]


def test_both_twins_have_the_same_kinds_fields_and_defaults(twin):
    assert twin.call("kinds") == [
        [kind, {name: when_absent(kind, name) for name in fields_of(declared)}]
        for kind, declared in kinds.KINDS.items()
    ]


def test_every_kind_that_is_declared_is_in_the_union():
    classes = (each for _, each in inspect.getmembers(kinds, inspect.isclass))
    assert {each for each in classes if "kind" in vars(each)} == set(kinds.KINDS.values())


def test_a_draft_is_written_with_only_the_fields_that_it_was_given():
    written = new_entry(kinds.Show(scene="door"), "12345678", at=5)
    assert written == {"id": "12345678", "kind": "show", "at": 5, "scene": "door"}


def test_the_twins_comparison_sees_an_attribute_that_nobody_listed():
    evening = amours().evening
    for holder in (evening, evening.door, evening.guests, *evening.games.values()):
        before = portrait(evening)
        holder.novelty = 1
        assert portrait(evening) != before


@pytest.mark.parametrize(
    ("language", "code"),
    [("de", None), ("", None), *((bad, "not_a_choice") for bad in ("DE", "deu", "d", "de\n"))],
)
def test_a_guest_may_have_any_two_letter_language(twin, language, code):
    script = amours()
    entries = [
        *script.entries,
        script.draft("language", guest=script.ids["Hugo"], language=language),
    ]
    trace = trace_log(entries)
    assert trace[-1].get("code") == code
    assert twin.call("traceLog", entries) == trace
