// Why the winners won.

import type { At } from "../../play/place.ts";
import { t, tn } from "../../ui/language.ts";
import { Rows, RowText } from "../../ui/rows.tsx";
import { type Hoard, tellTokens } from "./rings.tsx";
import { type Amours, bestCouples, type Couple, type Event } from "./rules.ts";

/** Richest first, and those who win a tie before those who lose it. */
export function ranked(game: Amours): Couple[] {
  const best = bestCouples(game);
  const others = game.couples.filter((couple) => !best.includes(couple));
  return [...best, ...others.sort((a, b) => game.rings(b) - game.rings(a))];
}

export function Outcome({ place: { state: game, name } }: At<Amours, Event>) {
  const couples = ranked(game).map((couple) => (
    <Sum
      key={couple.partners.join()}
      names={couple.partners.map(name)}
      doubles={couple.doubles}
      total={game.rings(couple)}
    />
  ));
  const cupid = game.cupid && game.cupidIsIn && (
    <Sum names={[name(game.cupid)]} doubles={game.cupidDoubles} total={game.score(game.cupid)} />
  );
  const cupidWins = cupidsLead(game) > 0;
  return (
    <>
      <Rows>{cupidWins && cupid}{couples}{!cupidWins && cupid}</Rows>
      <p>{[...reasons(game)].join(" ")}</p>
    </>
  );
}

function Sum({ names, ...hoard }: Hoard & { names: string[] }) {
  const rings = tn("{count} ring", "{count} rings", hoard.total);
  const detail = hoard.total ? t("{rings}: {tokens}", { rings, tokens: tellTokens(hoard) }) : rings;
  return (
    <li class="row">
      <RowText title={names.join(" & ")} detail={detail} />
    </li>
  );
}

/** In rings, over the best couple. A Cupid who is out is behind everyone. */
function cupidsLead(game: Amours): number {
  if (!game.cupid || !game.cupidIsIn) return -Infinity;
  return game.score(game.cupid) - game.rings(bestCouples(game)[0]);
}

function* reasons(game: Amours): Generator<string> {
  const [best, lead] = [bestCouples(game), cupidsLead(game)];
  const most = game.rings(best[0]);
  const tied = game.couples.filter((couple) => game.rings(couple) === most).length > 1;
  yield t("A double ring counts for two.");
  if (lead > 0) yield t("Cupid has more rings than any couple.");
  else if (best.length > 1) yield t("Starting couples that are tied share the win.");
  else if (tied && best[0].byWedding && !game.remarriageBreaksTies) {
    yield t("The tie goes to the couple that last celebrated a wedding.");
  } else if (tied) yield t("The tie goes to the newest couple.");
  if (lead === 0) yield t("Cupid needed strictly more.");
}
