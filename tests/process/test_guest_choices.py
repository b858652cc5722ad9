"""The host has the last word on a guest list: from Python, through the API and in the terminal."""

import base64
import http.client
import io
import json
from contextlib import closing

import openpyxl
import pytest

from host.common.json_input import MEGABYTE
from host.common.refusal import Refusal
from tests.support.guest_lists import MESSY, many_names, read, told
from tests.support.laptop import temoin

EVENTS = "Name,Sidekick,Reception,Party\nWren Quill,Ida Fenn,Yes,Bof\nAnsel Pike,,No,Yes\n"


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def card(*fields, version="3.0"):
    return "\r\n".join(["BEGIN:VCARD", f"VERSION:{version}", *fields, "END:VCARD", ""])


def photo(size):
    folded = base64.encodebytes(bytes(size)).decode().strip().replace("\n", "\r\n ")
    return f"PHOTO;ENCODING=b;TYPE=JPEG:{folded}"


def test_each_doubt_is_settled_by_its_choice():
    assert read(EVENTS).doubts == ["partners", "replies"]
    assert told(read(EVENTS, partners="none", replies="3")) == "Wren Quill, Ansel Pike!"
    assert told(read(EVENTS, partners="none", replies="3+4")) == "Wren Quill, Ansel Pike"
    assert told(read(EVENTS, partners="2", replies="4")) == "?meanings"
    settled = read(EVENTS, partners="2", replies="4", meanings={"BOF": "no"})
    assert told(settled) == "Wren Quill!, Ida Fenn!, Ansel Pike"
    assert [(each.text, each.meaning, each.count) for each in settled.replies] == [
        ("Bof", "no", 2),
        ("Yes", "yes", 1),
    ]


@pytest.mark.parametrize("name", ["column", "partners", "replies", "sheet", "encoding"])
@pytest.mark.parametrize("value", ["9", "0", "1+", "x"])
def test_a_choice_that_does_not_exist_is_refused(name, value):
    with pytest.raises(Refusal, match="not_a_choice"):
        read(EVENTS, **{name: value})


def test_a_family_with_no_first_names_keeps_its_reply_for_when_it_is_named():
    for text in ("Nom;RSVP\nAna;Oui\nFamille Roux;Absents", "Ana\nAbsents :\nFamille Roux"):
        reading = read(text)
        assert (reading.lines[-1].flag, reading.lines[-1].reply) == ("family", "Absents")
        assert reading.replies[-1].meaning == "no"


def test_the_guests_sheet_is_found_and_two_such_sheets_are_a_question():
    vendors = [["Name", "Phone"], ["Rose Fenn", "0639980001"]]
    guests = [["Name", "RSVP"], ["Wren Quill", True], ["Ansel Pike", False]]
    assert told(read(workbook(Vendors=vendors, Feuil2=guests))) == "Wren Quill, Ansel Pike!"
    sides = workbook(Bride=guests, Groom=[["Name", "RSVP"], ["Ida Fenn", "yes"]])
    assert told(read(sides)) == "?sheet"
    assert told(read(sides, sheet="groom")) == told(read(sides, sheet="2")) == "Ida Fenn"


def test_contacts_of_each_version_are_read_and_every_card_is_accounted_for():
    book = [
        card("N:Quill;Tobias;;;", "FN:Quill\\, Tobias", photo(3000), "item1.ADR;type=HOME:;;a"),
        card("FN:Wren Hal", " loway 🎉", "PHOTO:data:image/png;base64,AAAA", version="4.0"),
        card("N;CHARSET=ISO-8859-1;QUOTED-PRINTABLE:Brissac;No=E9", photo(90), "", version="2.1"),
        card("N:;;;;", "FN:Pizza Roma", "ORG:Pizza Roma;", "X-ABShowAs:COMPANY"),
        card("TEL;CELL:0639980001", version="2.1"),
        card("FN;CHARSET=nonsense;ENCODING=QUOTED-PRINTABLE:=FF", "N:Fenn;Ida", "no colon"),
        "BEGIN:VCARD\r\nFN:Ansel Pike\r\nPHO",
    ]
    assert [(line.name, line.flag) for line in read("".join(book)).lines] == [
        ("Tobias Quill", ""),
        ("Wren Halloway", ""),
        ("Noé Brissac", ""),
        ("Pizza Roma", "company"),
        ("0639980001", "nameless"),
        ("Ida Fenn", ""),
        ("Ansel Pike", ""),
    ]


def test_the_api_takes_the_choices_and_keeps_its_released_fields(organiser):
    query = "column=1&partners=2&replies=4&no=Bof"
    answer = organiser.post(f"/api/guest-lists?{query}", data=EVENTS).json
    assert (answer["layout"], answer["remarks"], answer["doubts"]) == ("1", [], [])
    assert answer["layouts"][0] == {
        "key": "1",
        "heading": "Name",
        "sample": "Wren Quill, Ansel Pike",
    }
    assert answer["lines"][1] == {
        "name": "Ida Fenn",
        "flag": "declined",
        "note": "Declined: added as absent",
        "reply": "Bof",
        "couple": True,
    }


def test_only_contacts_may_be_larger_than_a_megabyte(laptop, organiser):
    cookie = {"Cookie": laptop.join()}

    def sent(data):
        connection = http.client.HTTPConnection("127.0.0.1", laptop.port)
        with closing(connection):
            connection.request("POST", "/api/guest-lists", data, cookie)
            return json.load(connection.getresponse())

    contacts = card("FN:Ida Fenn", photo(2 * MEGABYTE)).encode()
    assert sent(contacts)["lines"][0]["name"] == "Ida Fenn"
    assert "20 MB" in sent(contacts * 8)["error"]["message"]
    assert "1 MB" in sent(b"Ana\n" * MEGABYTE)["error"]["message"]
    assert organiser.post("/api/evenings/abcdefgh/entries", data=contacts).status_code == 413


def test_the_command_names_the_options_that_settle_its_doubts(tmp_path):
    (file := tmp_path / "list.csv").write_text(EVENTS, encoding="utf-8")
    asked = temoin("import", file, "--dry-run")
    assert (asked.returncode, asked.stdout) == (1, "")
    assert "--partners 2\tIda Fenn" in asked.stderr and "--replies 4\tBof, Yes" in asked.stderr
    choices = ["--partners", "2", "--replies", "4", "--not-coming", "others"]
    edits = ["--rename", "ansel pike", "Ansel, Lou", "--leave-out", "Ida Fenn"]
    done = temoin("import", file, "--dry-run", *choices, *edits)
    assert done.stdout.splitlines() == ["Wren Quill", "Ansel", "Lou"]
    for said in ("Wren Quill — Declined", "Ida Fenn — Left out", "Bof × 2 — Not coming"):
        assert said in done.stderr
    assert "“Nobody” is not in" in temoin("import", file, *choices, "--only", "Nobody").stderr


def test_the_command_asks_for_an_encoding_that_it_cannot_tell():
    asked = temoin("import", MESSY / "central-european-a.csv", "--dry-run")
    assert (asked.returncode, asked.stdout) == (1, "")
    assert "--encoding cp1250\tŁukasz" in asked.stderr


def test_importing_twice_adds_only_newcomers_and_an_address_book_is_picked_from(laptop, tmp_path):
    file, data = tmp_path / "Noces.txt", ("--data", laptop.data)
    file.write_text("Chloé\nLou (6 ans)", encoding="utf-8")
    temoin("import", file, *data)
    file.write_text("chloe\nChloé\nLou\n" + "".join(f"{n}\n" for n in many_names(300)), "utf-8")
    refused = temoin("import", file, "--evening", "Noces", *data)
    assert refused.returncode == 1 and "room for 198" in refused.stderr
    again = temoin("import", file, "--evening", "Noces", "--only", "chloe", "--only", "naab", *data)
    assert "Chloé — Already on the list" in again.stderr
    entries = laptop.entries(laptop.api("evenings")[0]["id"])
    assert [entry.get("name", entry["kind"]) for entry in entries] == [
        *("Noces", "Chloé", "Lou", "child"),
        *("Chloé", "Ana Naab"),
    ]
