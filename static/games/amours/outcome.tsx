// Why the winners won.

import type { At } from "../../play/screen.ts";
import { t, tn } from "../../ui/language.ts";
import { Rows, RowText } from "../../ui/rows.tsx";
import { ranked } from "./ranking.ts";
import { type Hoard, tellTokens } from "./rings.tsx";
import { type Amours, bestCouples, type Event } from "./rules.ts";

export function Outcome({ place: { state: game, name } }: At<Amours, Event>) {
  const sums = ranked(game).map((who) =>
    typeof who === "string"
      ? (
        <Sum
          key={who}
          names={[t("{name} (Cupid)", { name: name(who) })]}
          doubles={game.cupidDoubles}
          total={game.score(who)}
        />
      )
      : (
        <Sum
          key={who.partners.join()}
          names={who.partners.map(name)}
          doubles={who.doubles}
          total={game.rings(who)}
        />
      )
  );
  return (
    <>
      <Rows>{sums}</Rows>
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
