"""What players read after each event. Neighbours are married; Anaïs loves Djamel, Chloé Félix…"""

import re

import pytest

from host.cli.demo import NAMES
from host.common.randomness import new_id, new_token
from host.evening.evening import Evening
from host.web.common.poll_interval import LIVELY
from host.web.guest import page as route
from host.web.guest import scores
from host.web.guest.news import MOST_STEPS
from tests.support.room import Room
from tests.support.script import Script, amours

ELEVEN = NAMES[:11]  # Khadija is Cupid.
FIRST = "Wedding Anaïs and Djamel marry. Basile and Chloé are out. Witnesses: Hugo and Inès."
SECOND = "Wedding Éloïse and Hugo marry. Félix and Gaëlle are out. Witness: Khadija."
LOOK = "Everyone, look at your card"


@pytest.fixture
def room(organiser):
    return Room(amours(ELEVEN), organiser)


@pytest.fixture
def cards(organiser):
    """A table with real cards and ring tokens."""
    script = amours(ELEVEN, order=None)
    script.write("rings", rings=True)
    return Room(script, organiser)


def wedding(lovers=("Anaïs", "Djamel"), witnesses=("Hugo", "Inès")):
    return {"type": "wedding", "lovers": lovers, "witnesses": witnesses}


def first(script):
    return script.play(**wedding())


def second(script):
    return script.play(**wedding(("Éloïse", "Hugo"), ("Khadija", "Khadija")))


def latest(room, name="Jules"):
    [text] = room.guest(name).texts(".latest")
    return text


def stories(room, name="Jules"):
    return room.guest(name).texts(".story")


def orders(room, name):
    return [each.texts("li") for each in room.guest(name).all(".orders")]


def test_every_player_reads_the_televisions_news_before_anything_else(room):
    assert room.guest("Hugo").all(".news") == []
    first(room.script)
    assert {latest(room, name) for name in ELEVEN} == {f"{FIRST} {LOOK}"}
    [shown] = room.board().all("data-says")
    said = [shown.attributes["data-headline"], *shown.attributes["data-says"].splitlines()]
    assert FIRST.startswith(" ".join(said))
    assert room.guest("Hugo").text.startswith(f"Noces de coton Hugo {FIRST}")
    assert "Anaïs et Djamel se marient." in room.guest("Hugo", "?lang=fr").text


def test_it_leads_for_someone_at_another_table_and_not_for_someone_in_no_game(room):
    script = room.script
    first(script)
    script.ids["Zoé"] = script.write("guest", name="Zoé", token=new_token())
    script.start("magie", ["Hugo", "Inès", "Zoé"])
    assert room.guest("Hugo").text.startswith(f"Noces de coton Hugo {FIRST}")
    assert room.guest("Zoé").all(".news") == []


@pytest.mark.parametrize("order", ["in order", None], ids=["dealt", "cards"])
def test_it_all_waits_unfolded_whoever_has_looked(order, organiser):
    room = Room(script := amours(ELEVEN, order), organiser)
    first(script), second(script)
    script.write("seen", game=script.game.id, guest=script.ids["Jules"], mark=script.game.mark)
    assert stories(room) == stories(room, "Inès") == [SECOND, FIRST]
    assert "open" in room.guest("Jules").all(".earlier")[0].attributes
    assert (LOOK in latest(room)) == bool(order)


def test_someone_who_is_out_is_polled_as_often_as_the_others(room):
    first(room.script)
    assert room.get(f"/s/{room.script.token('Basile')}").headers["Temoin-Poll"] == str(LIVELY)


def test_an_undo_is_told_until_that_event_counts_again(room):
    script, undone = room.script, f"Taken back: this no longer counts {FIRST}"
    first(script), script.undo()
    assert latest(room) == f"{undone} {LOOK}" and room.guest("Basile").all(".out") == []
    second(script)
    assert stories(room) == [SECOND, undone]
    first(script)
    assert stories(room) == [f"This counts after all {FIRST}", SECOND]
    script.undo(), script.redo()
    assert stories(room) == [f"This counts after all {FIRST}", SECOND]


def test_a_correction_replaces_what_was_told_and_so_does_its_undo(room):
    script = room.script
    target = first(script)
    second(script)
    script.step("amend", target=target, event=wedding(witnesses=("Hugo", "Jules")))
    assert stories(room) == [f"Correction {FIRST.replace('Inès', 'Jules')}", SECOND]
    script.undo()
    assert stories(room) == [f"Correction {FIRST}", SECOND]


def test_an_added_event_comes_with_what_it_changed_in_later_ones(cards):
    script = cards.script
    script.step("insert", target=second(script), event=wedding())
    assert stories(cards) == [f"This happened earlier {FIRST}", SECOND]
    script.undo()
    assert stories(cards) == [f"Taken back: this no longer counts {FIRST}", SECOND]
    target = script.play(**wedding(("Anaïs", "Jules"), ("Hugo", "Éloïse")))
    script.step("insert", target=target, event=wedding())
    [lead] = cards.guest("Jules").all(".latest")
    assert lead.texts(".status") == ["This counts after all", "Correction"]
    assert "Anaïs and Jules marry. Djamel and Inès are out." in lead.text


def test_corrected_couples_and_the_deal_that_follows_are_one_piece_of_news(room):
    script, pairs = room.script, [ELEVEN[n : n + 2] for n in range(1, 10, 2)]
    target = script.game.done[1].entry.id
    script.step("amend", target=target, event={"type": "couples", "pairs": pairs})
    script.step("deal", order=[0, 1, 2, 3, 4], together=True)
    assert latest(room) == (
        f"Correction Something earlier has been corrected. New roles The app deals again. {LOOK}"
    )


def divorce(confessed, **more):
    return {"type": "divorce", "accuser": "Anaïs", "named": "Chloé", "confessed": confessed, **more}


@pytest.mark.parametrize(
    ("event", "cause", "reasons"),
    [
        (
            wedding(),
            "Anaïs and Djamel marry.",
            {
                "Basile": "Anaïs has left you, and married Djamel.",
                "Chloé": "Djamel has left you, and married Anaïs.",
            },
        ),
        (
            divorce(True),
            "Anaïs asks for a divorce, and Chloé confesses.",
            {
                "Basile": "Anaïs exposed your affair with Chloé.",
                "Chloé": "Anaïs exposed your affair with Basile.",
            },
        ),
        (
            divorce(False, lover="Hugo"),
            "Anaïs accuses Chloé, wrongly.",
            {
                "Anaïs": "You accused Chloé, wrongly.",
                "Hugo": "Anaïs made a wrong accusation, and takes you down too.",
            },
        ),
        (
            {"type": "cupid", "named": ["Anaïs", "Hugo"], "right": True},
            "Cupid exposes Anaïs and Hugo.",
            {
                "Anaïs": "Khadija exposed your affair with Hugo.",
                "Hugo": "Khadija exposed your affair with Anaïs.",
            },
        ),
        (
            {"type": "cupid", "named": ["Anaïs", "Hugo"], "right": False},
            "Cupid accuses Anaïs and Hugo, wrongly.",
            {"Khadija": "You accused Anaïs and Hugo, wrongly."},
        ),
        (
            {"type": "leave", "player": "Anaïs", "lover": "Hugo"},
            "Anaïs goes home.",
            {"Anaïs": "You are going home.", "Hugo": "Anaïs goes home, and takes you down too."},
        ),
        (
            {"type": "leave", "player": "Anaïs", "with_spouse": True},
            "Anaïs and Basile go home.",
            {"Anaïs": "You are going home.", "Basile": "You are going home."},
        ),
    ],
)
def test_whoever_is_out_is_told_why(cards, event, cause, reasons):
    cards.script.play(**event)
    assert cards.guest("Jules").all(".told")[0].texts("span")[0] == cause
    told = {name: box.texts("p") for name in ELEVEN for box in cards.guest(name).all(".out")}
    assert {name: lines[1] for name, lines in told.items()} == reasons
    assert all(lines[-1].startswith("You can still be a witness") for lines in told.values())


def test_they_are_told_what_they_keep_for_as_long_as_they_are_out(room):
    def kept(name):
        return room.guest(name).all(".out")[0].texts("p")[2]

    first(room.script)
    assert kept("Basile") == "Single rings are yours to keep, though you have none yet."
    room.script.play(**wedding(("Éloïse", "Hugo"), ("Basile", "Khadija")))
    assert kept("Basile") == "You keep 1 single ring."


def test_the_last_news_names_the_winners_and_asks_for_no_look(room):
    script = room.script
    first(script), second(script)
    script.play("cupid", named=["Djamel", "Éloïse"], right=True)
    assert script.game.table.state.over
    [told] = {latest(room, name) for name in ELEVEN}
    assert told.endswith("are out. Anaïs and Hugo marry. Khadija wins!")
    page = room.guest("Djamel")
    assert page.texts(".victors") == ["Khadija wins!"] and len(page.all(".story")) == 3
    assert "exposed your affair" in page.text and "still be a witness" not in page.text
    script.undo(), script.play("stop")
    assert latest(room) == "The end The game stops here. Éloïse and Hugo win!"
    script.undo()
    assert latest(room) == f"Taken back: this no longer counts The end The game stops here. {LOOK}"


def test_the_ending_waits_below_the_next_game(room):
    script = room.script
    first(script), script.play("stop")
    ending = latest(room)
    script.start("magie", ["Hugo", "Inès", "Jules"])
    assert room.guest("Jules").text.index("White Magic") < room.guest("Jules").text.index(ending)
    script.play("win", player="Hugo")
    assert room.guest("Jules").texts(".victors") == ["Hugo wins!", "Anaïs and Djamel win!"]


def test_with_real_cards_each_page_says_what_its_guest_gives_or_takes(cards):
    first(cards.script)
    stand_ins = ["Whoever loved Chloé now loves Anaïs.", "Whoever loved Basile now loves Djamel."]
    assert orders(cards, "Anaïs") == [
        [
            "Take a new double ring, to share with Djamel.",
            "You and Djamel put your Love cards together.",
            "Chloé gives you their Betrayal card, which replaces yours.",
            *stand_ins,
        ]
    ]
    assert orders(cards, "Chloé") == [["Give your Betrayal card to Anaïs."]]
    assert orders(cards, "Hugo") == [["Take 1 single ring.", *stand_ins]]
    second(cards.script)
    assert orders(cards, "Chloé") == [["Give your Betrayal card to Anaïs."]]


def test_after_an_undo_what_they_should_hold_now_replaces_earlier_orders(cards):
    script = cards.script
    first(script), second(script), script.undo()
    holdings = [
        "You should now hold 1 single ring.",
        "You and Gaëlle put your Love cards together.",
        "You should now hold the Betrayal card that Hugo was dealt.",
        "Anaïs stands in for Chloé as a lover.",
        "Djamel stands in for Basile as a lover.",
    ]
    assert orders(cards, "Hugo") == [holdings]
    script.play(**wedding(("Éloïse", "Jules")))
    [new, held] = orders(cards, "Hugo")
    assert (new[0], held[0]) == ("Take 1 single ring.", "You should now hold 2 single rings.")


def test_tokens_and_sealed_roles_are_spoken_of_only_where_there_are_some(room):
    script = room.script
    first(script)
    assert room.guest("Hugo").texts(".orders") == [
        "For you If you play with tokens: Take 1 single ring."
    ]
    script.write("rings", rings=False)
    assert orders(room, "Hugo") == orders(room, "Chloé") == []
    script.write("ink", game=script.game.id)
    assert orders(room, "Chloé") == []  # That sheet has the wedding already.
    second(script)
    assert orders(room, "Gaëlle") == [["Give your sealed role to Éloïse."]]
    script.undo(), script.undo()
    stale = "Your sealed role may be out of date: go by the card on this page."
    assert orders(room, "Hugo") == [[stale]]


def test_a_takeover_is_told_and_the_newcomer_learns_what_to_hold(cards):
    script = cards.script
    first(script)
    script.ids["Zoé"] = script.write("guest", name="Zoé P.", token=new_token())
    script.step("seat", seat="Hugo", guest="Zoé")
    told = "A seat changes hands Hugo goes home, and Zoé P. takes over the seat."
    assert stories(cards, "Zoé") == [told, FIRST]
    assert orders(cards, "Jules")[0] == ["Whoever loved Hugo now loves Zoé P."]
    [held] = orders(cards, "Zoé")
    assert "You should now hold the Betrayal card that Hugo was dealt." in held
    assert cards.guest("Hugo").all(".news") == []
    script.play(**wedding(("Éloïse", "Hugo"), ("Basile", "Inès")))
    script.step("seat", seat="Jules", guest="Basile")
    held = orders(cards, "Basile")[0]
    assert (held[0], held[-1]) == (
        "You should now hold no ring.",
        "Keep the tokens of your former seat apart.",
    )


def test_while_a_contradiction_stands_no_page_or_sheet_has_a_card_or_names_a_lover(room):
    script = room.script
    script.write("ink", game=script.game.id)
    first(script)
    script.play(**wedding(("Éloïse", "Jules")))
    pages = [room.guest(name) for name in ELEVEN]
    [notice] = {text for page in pages for text in page.texts(".being-checked")}
    assert notice.startswith("Your card is being checked")
    for page in pages:
        assert page.texts(".latest")[0].endswith("Your card is being checked")
        assert page.all(".role") == [] and not re.search("now loves|sealed role", page.text)
    sheet = room.get(f"/print/{script.id}/ink/{script.game.id}")
    assert "being checked" in sheet.text and 'class="ink"' not in sheet.text
    script.step("deal", order=[0, 1, 2])
    assert latest(room) == f"New roles The app deals again. {LOOK}"
    assert len(room.guest("Hugo").all(".role")) == 1


def dealt_otherwise(script, order):
    """The same log, down to its ids, but for the shuffle and the guests' links."""
    copy = Script([])
    copy.id, copy.ids = new_id(), script.ids
    changes = {"guest": lambda: {"token": new_token()}, "deal": lambda: {"order": order}}
    copy.entries = [entry | changes.get(entry["kind"], dict)() for entry in script.entries]
    copy.evening = Evening(copy.entries)
    return copy


@pytest.mark.parametrize("steps", range(1, 7))
def test_the_news_does_not_depend_on_the_deal(steps, organiser, monkeypatch):
    """Anaïs loves Djamel in each deal, and Éloïse never loves Jules."""
    monkeypatch.setattr(route, "now", lambda: 0)
    script = amours()
    script.write("rings", rings=True), script.write("ink", game=script.game.id)
    for step in [
        lambda: first(script),
        lambda: script.step("amend", target=script.game.head, event=wedding(witnesses=NAMES[8:10])),
        script.undo,
        lambda: script.play("leave", player="Léon", with_spouse=True),
        lambda: script.play(**wedding(("Éloïse", "Jules"))),
        script.undo,
    ][:steps]:
        step()
    seen = []
    for order in ([0, 1, 2, 3, 4, 5], [0, 1, 4, 2, 3, 5], [0, 1, 5, 4, 3, 2]):
        room = Room(copy := dealt_otherwise(script, order), organiser)
        copy.entries.pop()  # The board's link, which only one evening can have.
        room.get("/nothing")
        answers = (
            organiser.get(f"/s/{copy.token(name)}", headers={"Accept-Encoding": "gzip"})
            for name in script.ids
        )
        sizes = [len(answer.data) for answer in answers]
        seen.append((sizes, [room.get(f"/s/{copy.token(name)}").text for name in script.ids]))
    secret = re.compile(r'(?s)<div class="role-card">.*?</div>|data-etag="[^"]*"')
    public = [(sizes, [secret.sub("", page) for page in pages]) for sizes, pages in seen]
    assert public[0] == public[1] == public[2]
    assert all('class="news"' in page for page in public[0][1])
    assert (seen[0] == seen[1]) == (steps == 5)  # The cards differ, unless they are being checked.


def test_the_news_is_worded_once_a_step_and_says_when_it_is_cut(room, monkeypatch):
    script, made, writer = room.script, [], scores.NewsWriter
    for _ in range(MOST_STEPS + 3):
        script.step("deal", order=[0, 1, 2, 3, 4])
    monkeypatch.setattr(scores, "NewsWriter", lambda *given: made.append(1) or writer(*given))
    pages = [room.guest(name) for name in ELEVEN]
    assert len(made) == 1 and len(pages[0].all(".story")) == MOST_STEPS
    assert "For anything older, ask the host." in pages[0].text


def test_a_name_brings_its_own_full_stop_to_the_middle_of_an_order(organiser):
    room = Room(script := amours(["Zoé P.", *ELEVEN[1:]], order=None), organiser)
    script.play("leave", player="Basile", with_spouse=True)
    assert "with Zoé P. Secretly hand" in room.guest("Basile").text


def test_what_someone_who_is_out_must_hand_over_comes_before_why_they_are_out(cards):
    first(cards.script)
    text = cards.guest("Basile").text
    assert text.index("Give your Betrayal card") < text.index("You are out of this game.")
