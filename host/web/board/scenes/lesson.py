"""One slide of a game's lesson, turned from the host's phone."""

from urllib.parse import parse_qsl

from host.evening.evening import Evening
from host.evening.game import Step
from host.evening.show import Show
from host.games import GAMES
from host.games.fields import Fields
from host.web.common.content.lessons import Cast, Slide, facts_of, passages, slides_for, usual_facts
from host.web.common.site import language


def view(evening: Evening, show: Show) -> dict[str, object] | None:
    """Play ends a lesson, in case the phone that led it never says so."""
    name, cast = read_subject(show.subject)
    if game := evening.games.get(name):
        if game.is_hidden or any(
            ends_lesson(step) for step in game.done if step.entry.position > show.position
        ):
            return None
        rules, facts = game.rules, facts_of(game, cast)
    elif name in GAMES:
        rules, facts = name, usual_facts(name)
    else:
        return None
    if not (count := len(slides_for(passages(rules, language()), facts))):
        return None
    step = min(show.step, count - 1)

    def slide() -> Slide:
        return slides_for(passages(rules, language()), facts)[step]

    return {
        "rules": rules,
        "title": GAMES[rules].ABOUT.title,
        "table": game.table_name if game else "",
        "any_table": not game,
        "slide": slide,
        "step": step,
        "count": count,
    }


def ends_lesson(step: Step) -> bool:
    """A deal, a move or the game's end, and not who comes or goes."""
    if step.table.state.over or step.entry.kind == "deal":
        return True
    if step.entry.kind != "event":
        return False
    return Fields(step.entry.event).text("type") not in ("join", "leave")


def read_subject(subject: str) -> tuple[str, Cast]:
    """A game's id, then perhaps the cast that its phone will deal: `id?without=queen,knight`."""
    name, _, query = subject.partition("?")
    return name, {field: values.split(",") for field, values in parse_qsl(query)}
