import pytest
from playwright.sync_api import expect

from tests.support.script import Script

NAMES = ["Ana", "Ben", "Cléo", "Dan", "Eva", "Félix", "Gaïa", "Hugo"]


def sit_down(phone, script):
    return phone.open(phone.laptop.send(script).path)


def table(count, **options):
    return Script(NAMES).start("assassin", NAMES[:count], **options)


def has_points(phone, **points):
    series = phone.page.get_by_role("table", name="The series")
    for name, score in points.items():
        row = series.get_by_role("row").filter(has_text=name)
        expect(row.get_by_role("cell").last).to_have_text(str(score))


def taps_for(phone, *names):
    before = phone.taps
    return phone.tap(*names).taps - before


@pytest.mark.journey
def test_a_series_is_played_to_its_end_at_five_taps_a_round_then_again(phone):
    script = phone.laptop.send(Script(NAMES[:6]))
    phone.open(f"/e/{script.id}/new/assassin").tap("Ana", "A set number of rounds")
    phone.tap("One less", "One less", "Continue", "Our own cards")
    phone.sees("Round 1 of 3", "The officer may make 1 mistake.")
    assert taps_for(phone, "Officer wins", "Ana", "Ben", "Record") == 4
    assert taps_for(phone, "Assassin wins", "Cléo", "Ana", "Félix", "Record") == 5
    phone.sees("Round 2: Cléo fails to stop Ana and their accomplice Félix.", "with Félix")
    phone.tap("Officer wins", "Dan", "Eva").sees("This ends the game.").tap("Record")
    phone.sees("Ana wins!", "2 rounds won out of 3.")
    has_points(phone, Ana=2, Ben=0, Dan=1, Félix=1)

    phone.tap("Undo").sees("Round 3 of 3").tap("Redo").sees("Ana wins!")
    phone.tap("Rematch", "Continue").sees("Round 1 of 3", "6 players")


def test_a_round_followed_live_does_not_ask_what_the_table_has_seen(phone):
    sit_down(phone, table(6)).tap("Follow the round live")
    assert taps_for(phone, "Cléo", "Record") == 2
    phone.sees("Alive: 5 of 6").tap("Cléo", "Record").sees("Alive: 6 of 6")
    phone.tap("Accusation", "Ana", "Dan", "An innocent", "Record").sees("no more mistakes")
    phone.tap("Accusation").sees("Ana accuses…")
    assert phone.choices() == ["Ben", "Cléo", "Eva", "Félix"]
    phone.tap("Ben", "The assassin", "Record").sees("whether an accomplice is still alive")
    phone.tap("Accusation", "Eva", "The accomplice", "Record").sees("Nobody is left to unmask")
    phone.tap("Ana").sees("Who is the police officer?")
    assert phone.choices() == ["Ana", "Cléo", "Eva", "Félix"]
    phone.tap("Félix", "Record").sees("Félix accuses Dan", "Félix unmasks the assassin: Ben.")
    phone.tap("Undo").sees("Ana accuses Dan")
    assert taps_for(phone, "Officer wins", "Record") == 2
    phone.sees("Round 1: Ana stops Ben and their accomplice Eva.")
    has_points(phone, Ana=1, Ben=0, Eva=0)


def test_after_one_mistake_too_many_only_the_assassin_can_win(phone):
    script = table(5)
    script.play("accuse", police="Ana", suspect="Dan", found="innocent")
    sit_down(phone, script).sees("One mistake too many").never_sees("Officer wins")
    phone.tap("More").sees("Abandon this round").tap("Someone comes or goes").sees(
        "takes over a seat"
    ).never_sees("Someone joins").tap("Back")
    phone.tap("Back", "Assassin wins").sees("Who was the assassin?")
    assert phone.choices() == ["Ben", "Cléo", "Eva"]
    phone.tap("Eva").sees("A point for Eva.").never_sees("The accomplice, if any")
    phone.tap("Cancel", "More", "Abandon this round", "Record").sees("may make no mistake")


def test_a_round_is_corrected_unless_that_breaks_what_came_next(phone):
    script = table(6)
    script.play("accuse", police="Ana", suspect="Ben", found="assassin")
    script.play("round", police="Ana", assassin="Ben", accomplice="Eva", winner="police")
    sit_down(phone, script).button("Correct").first.tap()
    phone.tap("Round won by", "The assassin", "Dan", "Record")
    has_points(phone, Ana=0, Ben=1, Dan=1, Eva=0)

    phone.tap("Correct", "Turns out to be", "An innocent").sees("what came next impossible")
    expect(phone.button("Record")).to_be_disabled()


def test_the_cards_follow_the_pack_the_switches_and_the_size_of_the_table(phone):
    sit_down(phone, table(5)).sees("Ace of diamonds", "3 cards from 2 to 6").never_sees("Queen")
    phone.tap("More", "Someone comes or goes", "Someone joins", "Hugo", "Record").sees(
        "Queen of hearts", "1 citizen"
    )
    phone.tap("Spanish pack", "Choose the roles", "Knight", "Back to the game")
    phone.saved().page.reload()
    phone.sees("Sota de copas", "2 citizens").never_sees("Caballo de copas")


def test_roles_that_are_already_known_leave_only_the_winner_to_name(phone):
    script = table(6)
    sit_down(phone, script).sees("Round 1")
    ask = """([evening, id, picks]) => {
        const draft = { id: "prefilled", after: id, steps: 1, picks };
        const depth = (history.state?.depth ?? 0) + 1;
        history.pushState({ depth, draft }, "", `/#/e/${evening}/g/${id}/form/round`);
        dispatchEvent(new PopStateEvent("popstate"));
    }"""
    picks = script.seats({"police": "Ana", "assassin": "Ben"})
    phone.page.evaluate(ask, [script.id, script.game.id, picks])
    phone.tap("The officer", "Record").sees("Round 1: Ana stops Ben.")


def test_the_assassin_who_was_unmasked_is_corrected_from_the_rounds_end(phone):
    script = table(6)
    script.play("death", player="Dan")
    script.play("accuse", police="Ana", suspect="Ben", found="assassin")
    script.play("round", police="Ana", assassin="Ben", accomplice="Eva", winner="assassin")
    sit_down(phone, script).button("Correct").first.tap()
    phone.tap("Assassin").sees("Who was the assassin?")
    assert phone.choices() == ["Ben", "Cléo", "Eva", "Félix"]
    phone.tap("Cléo", "Record").sees("Ana unmasks the assassin: Cléo.")
    has_points(phone, Ben=0, Cléo=1, Eva=1)
