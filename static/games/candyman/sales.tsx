// All of a round but its two roles, on one page: a tap for each name, and one for how it ended.

import { toggled } from "../../core/util/lists.ts";
import { adjust, type Drawn, pick } from "../../play/questions.ts";
import type { Asking } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { Chip } from "../../ui/chips.tsx";
import { Icon } from "../../ui/icons.tsx";
import { t } from "../../ui/language.ts";
import { guarded } from "../../ui/messages.ts";
import { Names } from "../../ui/names.tsx";
import { among, type Ticks } from "./customers.ts";
import { STAR } from "./marks.tsx";
import type { Candyman, Event, Round } from "./rules.ts";

export type Sales = Ticks & Pick<Round, "caught">;

/** The ticks are kept apart from the answer, so that reopening the page does not clear them. */
export function salesPage(
  customers: string[],
  roles: string[],
  { picks, name }: Asking<Candyman, Event, Ticks>,
): Drawn {
  const ticks = among(customers, roles, picks);
  const { buyers, accused } = ticks;
  const tick = (list: "buyers" | "accused", seat: string) =>
    adjust({ ...ticks, [list]: toggled(ticks[list], seat) });
  const body = (
    <>
      <p class="hint">{t("Tap each buyer, and the star of anyone wrongly accused.")}</p>
      <Names of={customers} name={name}>
        {(shown) => (
          <ul class="candyman-customers">
            {shown.map((seat) => (
              <li key={seat}>
                <Chip
                  label={name(seat)}
                  detail={accused.includes(seat) && t("wrongly accused")}
                  pressed={buyers.includes(seat)}
                  onTap={() => tick("buyers", seat)}
                />
                <button
                  type="button"
                  class="button"
                  aria-label={t("Wrongly accused: {name}", { name: name(seat) })}
                  aria-pressed={accused.includes(seat)}
                  onClick={guarded(() => tick("accused", seat))}
                >
                  <Icon name={STAR} />
                </button>
              </li>
            ))}
          </ul>
        )}
      </Names>
    </>
  );
  return { body, actions: <Endings customers={customers} {...ticks} /> };
}

function Endings({ customers, buyers, accused, roles }: Ticks & { customers: string[] }) {
  const end = (buyers: string[], caught: boolean) =>
    pick({ buyers, accused, roles, sales: { buyers, accused, roles, caught } });
  const soldOut = buyers.length === customers.length;
  // The accused sit out, unless the host ticks them, and the officer then has a last try.
  const others = customers.filter((seat) => buyers.includes(seat) || !accused.includes(seat));
  const untouched = !buyers.length && !accused.length;
  return (
    <>
      {(soldOut || !accused.length) && (
        <Button
          look={soldOut || untouched ? "primary" : undefined}
          class="wide"
          onTap={() => end(customers, false)}
        >
          {t("Everyone bought")}
        </Button>
      )}
      {accused.length > 0 && others.length > buyers.length && (
        <Button
          class="wide"
          onTap={() => adjust({ buyers: others, roles })}
        >
          {t("All the others bought")}
        </Button>
      )}
      {!soldOut && (
        <>
          <Button onTap={() => end(buyers, true)}>{t("Caught")}</Button>
          <Button onTap={() => end(buyers, false)}>{t("Got away")}</Button>
        </>
      )}
    </>
  );
}
