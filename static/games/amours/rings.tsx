// Rings: as tokens, as a total, and in words.

import { Icon, type Outline } from "../../ui/icons.tsx";
import { listed, tn } from "../../ui/language.ts";

const SINGLE: Outline = { path: "M5.5 12a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0z" };
const DOUBLE: Outline = {
  path: "M1.5 12a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0zM9.5 12a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0z",
};

export interface Hoard {
  doubles: number;
  /** With each double ring counted twice. */
  total: number;
}

function singlesIn({ doubles, total }: Hoard): number {
  return total - 2 * doubles;
}

export function tellTokens(hoard: Hoard): string {
  const [doubles, singles] = [hoard.doubles, singlesIn(hoard)];
  return listed([
    ...(doubles ? [tn("{count} double ring", "{count} double rings", doubles)] : []),
    ...(singles ? [tn("{count} single ring", "{count} single rings", singles)] : []),
  ]);
}

/** As they lie on the table. */
export function Tokens(hoard: Hoard) {
  if (!hoard.total) return null;
  const length = hoard.doubles + singlesIn(hoard);
  return (
    <span class="tokens" role="img" aria-label={tellTokens(hoard)}>
      {Array.from(
        { length },
        (_, index) => <Icon key={index} name={index < hoard.doubles ? DOUBLE : SINGLE} />,
      )}
    </span>
  );
}

export function Rings({ doubles, total }: Hoard) {
  return (
    <>
      <Tokens doubles={doubles} total={total} />{" "}
      <span class="rings">
        <b>{total}</b> <small>{tn("ring", "rings", total)}</small>
      </span>
    </>
  );
}
