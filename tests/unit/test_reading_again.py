"""`temoin import --evening` brings an evening up to date, and asks about the lines it doubts."""

import json

import pytest
from click.testing import CliRunner

from host.cli import main
from host.cli.data import logbook_in
from host.cli.matching import matched
from host.evening import kinds
from host.evening.evening import Evening
from tests.support.data import DATA
from tests.support.script import Script

MATCHING = json.loads((DATA / "guest_matching.json").read_text(encoding="utf-8"))


class Party:
    def __init__(self, folder):
        self.file, self.data = folder / "Noces.csv", folder / "data"

    def read(self, text, *options):
        self.file.write_text(text, encoding="utf-8")
        again = ["--evening", "Noces"] * self.data.exists()
        command = ["import", str(self.file), "--data", str(self.data), *again, *options]
        return CliRunner().invoke(main, command, catch_exceptions=False)

    @property
    def evening(self):
        with logbook_in(self.data) as logbook:
            return logbook.evening(logbook.summaries()[0].id)

    @property
    def statuses(self):
        return [(guest.name, guest.status) for guest in self.evening.guests.values()]

    def by_hand(self, kind, whom, **fields):
        [guest] = (one.id for one in self.evening.guests.values() if one.name == whom)
        with logbook_in(self.data) as logbook:
            logbook.note(logbook.summaries()[0].id, kind(guest=guest, **fields))


@pytest.fixture
def party(tmp_path):
    return Party(tmp_path)


@pytest.mark.parametrize("title", MATCHING)
def test_who_a_name_stands_for(title):
    case, script, ids = MATCHING[title], Script([]), []
    for number, guest in enumerate(case["guests"]):
        first, *later = guest["names"]
        script.write("guest", name=first, token=str(number) * 26)
        ids.append(script.entries[-1]["id"])
        for name in later:
            script.write("rename", guest=ids[-1], name=name)
        if guest.get("removed"):
            script.write("status", guest=ids[-1], status="removed")
    found = matched(case["list"], Evening(script.entries).guests)
    assert [guest and ids.index(guest.id) for guest in found] == case["matched"]


def test_replies_are_brought_up_to_date_and_a_third_reading_changes_nothing(party):
    party.read("Nom;RSVP\nAna et Ben;Oui\nCléo;Non\nDan;Oui")
    slips = [guest.token for guest in party.evening.guests.values()]
    later = "Nom;RSVP\nEva;Non\nDan;Non\nCléo;Oui\nAna et Ben;Oui"
    assert party.read(later, "--dry-run").stdout == "Eva\n"
    assert party.statuses[2] == ("Cléo", "absent")
    told = party.read(later)
    assert "Dan — No longer coming" in told.stderr and "Cléo — Now coming" in told.stderr
    assert told.stdout == "1 guest added to “Noces”.\n2 replies have changed.\n"
    absent = [name for name, status in party.statuses if status == "absent"]
    assert (absent, len(party.statuses)) == (["Dan", "Eva"], 5)
    assert [guest.token for guest in party.evening.guests.values()][:4] == slips
    before = party.evening.ids
    assert party.read(later).stdout == "Nobody was added.\n"
    assert party.evening.ids == before


def test_what_the_host_did_by_hand_stays_and_is_said(party):
    text = "Name,RSVP\nAna,Yes\nBob,Yes\nCléo,No\nDan,Yes"
    party.read(text)
    party.by_hand(kinds.Status, "Ana", status="removed")
    party.by_hand(kinds.Rename, "Bob", name="Robert")
    party.by_hand(kinds.Status, "Cléo", status="present")
    party.by_hand(kinds.Status, "Dan", status="absent")
    said = party.read(text.replace("Bob,Yes", "Bob,No")).stderr
    assert party.statuses == [
        ("Ana", "removed"),
        ("Robert", "absent"),
        ("Cléo", "present"),
        ("Dan", "absent"),
    ]
    for line in ("Ana — You removed them", "Cléo — Marked present", "Dan — Marked absent"):
        assert line in said


def test_somebody_who_was_left_out_is_not_added_by_a_later_reading(party):
    assert party.read("Ana\nBen", "--leave-out", "Ben").stdout.startswith("1 guest added")
    assert "Ben — You removed them" in party.read("Ana\nBen\nCléo").stderr
    assert [guest.name for guest in party.evening.listed()] == ["Ana", "Cléo"]


def test_a_list_with_no_replies_brings_nobody_back(party):
    party.read("Ana (non)\nBen")
    party.read("Ana\nBen")
    assert party.statuses == [("Ana", "absent"), ("Ben", "present")]


def test_a_line_that_the_host_mended_is_remembered_and_follows_its_reply(party):
    text = "Nom;RSVP\nAna Ben;{0}\nInvité 1;{0}\nHans und Greta;{0}"
    mended = ["--rename", "Ana Ben", "Ana, Ben", "--rename", "Invité 1", "Lou"]
    party.read(text.format("Oui"), *mended, "--doubtful", "accept")
    assert party.read(text.format("Non")).exit_code == 0
    assert party.statuses == [(name, "absent") for name in ("Ana", "Ben", "Lou", "Hans", "Greta")]


@pytest.mark.parametrize(
    ("options", "names"),
    [
        (["--doubtful", "accept"], ["Ida", "Hugo"]),
        (["--doubtful", "keep"], ["Ida", "Guest 1", "Hugo et"]),
        (["--doubtful", "leave-out"], ["Ida"]),
        (["--leave-out", "Guest 1", "--rename", "Hugo et", "Hugo, Léa"], ["Ida", "Hugo", "Léa"]),
        (["--only", "ida"], ["Ida"]),
    ],
)
def test_doubted_lines_stop_the_command_until_an_option_settles_them(party, options, names):
    asked = party.read("Ida\nGuest 1\nHugo et")
    assert (asked.exit_code, party.data.exists()) == (1, False)
    for said in ("Guest 1 → Add nobody", "Hugo et → Hugo", "--doubtful accept"):
        assert said in asked.stderr
    party.read("Ida\nGuest 1\nHugo et", *options)
    assert [name for name, _ in party.statuses] == names


def test_couples_are_proposed_and_nobody_is_married(party):
    party.read("Nom;Conjoint\nAna et Ben Roux;\nCléo;Dan\nEva;Hugo", "--leave-out", "Eva")
    guests = party.evening.guests
    couples = [sorted(guests[one].name for one in pair) for pair in guests.proposed.values()]
    assert (couples, guests.married) == ([["Ana Roux", "Ben Roux"], ["Cléo", "Dan"]], {})
