// "On the table": what the real table must do, or hold, to match the score.

import { stepsOf } from "../../core/conflicts/changes.ts";
import { sinceHostLooked } from "../../play/announcements.ts";
import { HandToNewlyweds } from "../../play/dealing/newlyweds.tsx";
import { pass } from "../../play/dealing/pass.tsx";
import { isBeingChecked, unseen } from "../../play/dealing/status.ts";
import { changeOf, handovers, ordersToGive } from "../../play/orders.ts";
import { hasRings, setRings } from "../../play/rings.ts";
import type { At } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icons.tsx";
import { t } from "../../ui/language.ts";
import { Bullets } from "../../ui/text.tsx";

export function OnTheTable({ place }: At) {
  const { game, head, log, table, guestName, screen: { orders }, phone: { preferences } } = place;
  if (!orders) return null;
  const whole = changeOf(game, stepsOf(log, game), log.header.settled);
  const due = sinceHostLooked(place, whole);
  const change = due ?? whole;
  const { given, asksRings } = ordersToGive(orders, change, hasRings(place));
  const lines = due ? given.map((order) => orders.word(order, change, guestName)) : [];
  // Done only puts this list away. Settling a clash can bring another under the same head.
  const [key, list] = [`read.orders.${game.id}`, `${head} ${change.earlier.length}`];
  if (!(lines.length || asksRings) || preferences.recall(key) === list) return null;
  const newcomers = table.deal && !table.state.over && !isBeingChecked(table)
    ? unseen(place).filter((id) => handovers(change).some(({ guest }) => guest === id))
    : [];
  return (
    <section key={head} class="last-step">
      <header>
        <h2 class="rubric">{t("On the table")}</h2>
        {!asksRings && (
          <button
            type="button"
            class="button quiet"
            onClick={() => preferences.choose(key, list)}
          >
            <Icon name="check" />
            {t("Done")}
          </button>
        )}
      </header>
      {lines.length > 0 && <Bullets lines={lines} />}
      <HandToNewlyweds place={place} />
      {asksRings && (
        <>
          <p>{t("Do you have ring tokens?")}</p>
          <div class="buttons">
            <Button onTap={() => setRings(place, true)}>{t("Yes")}</Button>
            <Button onTap={() => setRings(place, false)}>{t("No")}</Button>
          </div>
        </>
      )}
      {newcomers.map((guest) => (
        <Button key={guest} icon="mask" onTap={() => pass(place, [guest])}>
          {t("Show {name} their role", { name: guestName(guest) })}
        </Button>
      ))}
    </section>
  );
}
