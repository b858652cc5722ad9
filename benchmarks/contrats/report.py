"""The figures as Markdown tables, and whether each target is met."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from benchmarks.contrats.figures import Tally
from benchmarks.contrats.strategies import STRATEGIES, Strategy
from host.games.contrats import deck

Duels = Mapping[tuple[Strategy, Strategy], Tally]  # Each pair, both ways round.


def targets(tables: Sequence[Tally], duels: Duels) -> dict[str, bool]:
    def dominates(one: Strategy) -> bool:
        return all(duels[one, other].win_rate(one) > 60 for other in STRATEGIES if other != one)

    return {
        "99% of games end by the rules": all(t.percent(t.ended) >= 99 for t in tables),
        "The median game takes at most 40 minutes": all(t.median_minutes <= 40 for t in tables),
        "Every seat is within 5 points of its fair share": all(t.seat_gap <= 5 for t in tables),
        "No strategy wins over 60% against each of the others": not any(map(dominates, STRATEGIES)),
        "Arrests occur": all(t.with_arrest for t in tables),
        "Contracts of every price band are completed": all(
            t.completion(band) for t in tables for band in deck.BANDS
        ),
    }


def report(tables: Sequence[Tally], duels: Duels) -> str:
    columns = [dict(column(tally)) for tally in tables]
    by_count = markdown(
        ["Players", *(str(tally.players) for tally in tables)],
        ([label, *(figures[label] for figures in columns)] for label in columns[0]),
    )
    head_to_head = markdown(
        ["Two players: wins of", *(f"against {other.name}" for other in STRATEGIES)],
        ([one.name, *duel_rates(one, duels)] for one in STRATEGIES),
    )
    verdicts = markdown(
        ["Target", "Result"],
        ([target, "met" if met else "MISSED"] for target, met in targets(tables, duels).items()),
    )
    return "\n\n".join([verdicts, by_count, head_to_head])


def column(tally: Tally) -> Iterator[tuple[str, str]]:
    yield "Ended by the rules", f"{tally.percent(tally.ended):.2f}%"
    yield "Median game, minutes", f"{tally.median_minutes:.1f}"
    yield "Nine games in ten end within, minutes", f"{tally.long_minutes:.1f}"
    yield "Wins by seat, %", " / ".join(f"{rate:.1f}" for rate in tally.seat_rates)
    yield "Widest gap from a fair share, points", f"{tally.seat_gap:.1f}"
    yield "Games with an arrest", str(tally.with_arrest)
    for band in deck.BANDS:
        yield f"Contracts of ${band[0]} to ${band[-1]} completed", f"{tally.completion(band):.0f}%"
    for strategy in STRATEGIES:
        yield f"Wins of a {strategy.name} player", f"{tally.win_rate(strategy):.1f}%"


def duel_rates(one: Strategy, duels: Duels) -> Iterator[str]:
    for other in STRATEGIES:
        yield "" if other == one else f"{duels[one, other].win_rate(one):.1f}%"


def markdown(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |" for row in (header, *rows))
    return "\n".join([head, "|---" + "|--:" * (len(header) - 1) + "|", *body])
