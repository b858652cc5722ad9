from itertools import combinations

import click

from benchmarks.contrats.figures import Run, duel, mixed
from benchmarks.contrats.report import report, targets
from benchmarks.contrats.strategies import STRATEGIES
from host.games.contrats.rules import ABOUT


@click.command()
@click.option("--games", type=click.IntRange(min=2), default=2000, show_default=True)
@click.option("--seed", default=1901, show_default=True)
@click.option("--players", "counts", type=click.IntRange(*ABOUT.players), multiple=True)
@click.option("--house-rule", is_flag=True, help="Of two players, the first has a card less.")
def main(games: int, seed: int, counts: tuple[int, ...], house_rule: bool) -> None:
    """Plays Contrats at each player count, then in duels. Exits 1 if a target is missed."""
    run = Run(games, seed, house_rule)
    fewest, most = ABOUT.players
    tables = [mixed(players, run) for players in counts or range(fewest, most + 1)]
    duels = {}
    for one, other in combinations(STRATEGIES, 2):
        duels[one, other] = duels[other, one] = duel(one, other, run)
    click.echo(report(tables, duels))
    raise SystemExit(0 if all(targets(tables, duels).values()) else 1)


if __name__ == "__main__":
    main()
