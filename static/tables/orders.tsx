// "On the table": what must still change hands for the real table to match the score.

import { answer, ownAnswers } from "../play/answers.ts";
import { ordersDue } from "../play/orders.ts";
import type { At } from "../play/place.ts";
import { Icon } from "../ui/icons.tsx";
import { t } from "../ui/language.ts";
import { Bullets } from "../ui/text.tsx";

export function OnTheTable({ place }: At) {
  const { game, head, log, evening, guestName, screen: { orders }, phone: { preferences } } = place;
  if (!orders) return null;
  const applied = log.entries().filter((line) => line.game === game.id && evening.ids.has(line.id));
  const due = ordersDue(game, applied, ownAnswers(preferences, game.id), orders.between);
  if (!due) return null;
  const { change, doubt, phone } = due;
  const lines = due.orders.map((order) => orders.word(order, change, guestName));
  const say = (tap: string, done: boolean) => () => answer(preferences, game.id, tap, done);
  return (
    <section key={head} class="last-step">
      <header>
        <h2 class="rubric">{t("On the table")}</h2>
        <button type="button" class="button quiet" onClick={say(head, true)}>
          <Icon name="check" />
          {t("Done")}
        </button>
      </header>
      {phone && phone !== preferences.phoneId && lines.length > 0 && (
        <p class="hint">{t("Entered on another phone: this may be done already.")}</p>
      )}
      <div>
        <Bullets lines={lines.length ? lines : [t("No token or card changes hands.")]} />
      </div>
      {doubt && (
        <button type="button" class="doubt" onClick={say(doubt.tap, !doubt.carriedOut)}>
          {doubt.carriedOut
            ? t("The previous list was not done?")
            : t("The previous list was already done?")}
        </button>
      )}
    </section>
  );
}
