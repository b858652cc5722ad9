"""A guest list is measured before it is loaded."""

import subprocess
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host.common.refusal import Refusal
from host.guestlist import read_guests
from host.guestlist.formats import workbooks
from tests.support.large_lists import FAR_XLS, far_ods, far_xlsx, vcard


def names(data):
    return [line.name for line in read_guests(data).lines if line.is_guest]


@pytest.mark.parametrize(
    "data",
    [far_xlsx("IV65536"), far_xlsx("XFD1048576"), far_ods(65_000, 250), *FAR_XLS],
    ids=["xlsx", "xlsx to the last cell", "ods", "small xls", "xls"],
)
def test_a_workbook_with_a_far_cell_is_refused_without_being_loaded(data, monkeypatch):
    monkeypatch.delattr(subprocess, "run")
    with pytest.raises(Refusal, match="sheet_too_large"):
        read_guests(data)


def test_far_cells_that_hold_nothing_take_no_room():
    assert names(far_xlsx("XFD1048576", None)) == names(far_ods(1_000_000, 1000, "")) == ["Ana"]


@given(st.sampled_from([far_xlsx("B2"), far_ods(1, 1), *FAR_XLS]), st.data())
def test_measuring_a_damaged_workbook_raises_nothing_but_a_refusal(sound, data):
    damaged = bytearray(sound)
    for _ in range(8):
        damaged[data.draw(st.integers(8, len(sound) - 1))] = data.draw(st.integers(0, 255))
    try:
        workbooks.check_size(bytes(damaged))
    except Refusal as refusal:
        assert refusal.code in ("not_a_guest_list", "sheet_too_large")


@pytest.mark.parametrize(("line", "count"), [("X:a\n", 600_000), (f"TEL:{'0' * 99}\n", 60_000)])
def test_an_address_book_of_endless_lines_is_refused(line, count):
    with pytest.raises(Refusal, match="sheet_too_large"):
        read_guests(vcard(line, count))


def test_fields_that_are_not_read_are_not_decoded():
    data = vcard("X-NOTE:abc\n", 100_000)
    assert names(vcard("", 0)) == ["Ana Roux"]
    tracemalloc.start()
    try:
        assert names(data) == ["Ana Roux"]
        assert tracemalloc.get_traced_memory()[1] < 3 * len(data)
    finally:
        tracemalloc.stop()


def test_a_note_that_goes_on_over_several_lines_names_nobody():
    note = "NOTE;ENCODING=QUOTED-PRINTABLE:Ask=0D=0A=\r\nFN: Ben\r\n"
    assert names(f"BEGIN:VCARD\r\n{note}N:Roux;Ana\r\nEND:VCARD\r\n".encode()) == ["Ana Roux"]


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ("FN:Tobias Quill, Jr.", "Tobias Quill, Jr."),
        ("N:Quill;Tobias;;;\nFN:Quill, Tobias", "Tobias Quill"),
        ("FN;QUOTED-PRINTABLE:Quill, To= \nbias", "Tobias Quill"),
        ("FN:Quill, Tobias", "Tobias Quill"),
        ("FN:Quill\\, Tobias", "Tobias Quill"),
    ],
)
def test_a_contact_whose_name_has_a_comma_is_kept_whole(fields, name):
    assert names(f"BEGIN:VCARD\nVERSION:3.0\n{fields}\nEND:VCARD\n".encode()) == [name]
