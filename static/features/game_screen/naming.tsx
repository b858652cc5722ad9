// A table's name: the one that Témoin offers, and the host's own.

import { newName } from "../../core/evening/entry.ts";
import type { Evening } from "../../core/evening/evening.ts";
import type { Game } from "../../core/evening/game.ts";
import type { At } from "../../play/screen.ts";
import { TextForm } from "../../ui/fields.tsx";
import { tidy } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { t } from "../../ui/language.ts";
import { complain } from "../../ui/messages.ts";
import { back, moveAfter } from "../../ui/router.ts";
import { spareNames } from "../seating/index.ts";

function isTaken(evening: Evening, name: string, by?: Game): boolean {
  const same = (game: Game) => game.tableName.toLowerCase() === name.toLowerCase();
  return Boolean(name) && evening.running().some((game) => game !== by && same(game));
}

/** None for a game that its title tells from the others, unless they have names. */
export function usualName(evening: Evening, rules: string, follows?: Game): string {
  if (follows?.tableName && !isTaken(evening, follows.tableName)) return follows.tableName;
  const running = evening.running();
  const namesake = running.some((game) => game.rules === rules && !game.tableName);
  if (!namesake && !running.some(({ tableName }) => tableName)) return "";
  // A finished table keeps its number for its rematch, and the first goes to the unnamed game.
  return spareNames(2, evening.unshelved())[Number(namesake)];
}

/** What was typed, fit to be recorded. Null once the host has been told why not. */
export function checkedTable(evening: Evening, typed: string, game?: Game): string | null {
  const name = tidy(typed) && newName(tidy(typed));
  if (!isTaken(evening, name, game)) return name;
  complain(t("Another table is called “{name}”. Choose another name.", { name }));
  return null;
}

export function NamingPage({ place }: At) {
  const { game, log, phone } = place;
  const rename = async (typed: string) => {
    const table = checkedTable(log.evening, typed, place.now().game);
    if (table === null) return;
    const saving = phone.store.record(log, { kind: "table", game: game.id, table });
    await moveAfter(saving, () => back(place.address()));
  };
  return (
    <Page title={t("Name this table")} back={() => back(place.address())}>
      <TextForm
        label={t("Name of the table")}
        action={t("Rename")}
        value={game.tableName}
        onSubmit={rename}
      />
      <p class="hint">{t("Such as “Terrace”. Guests see it, and a rematch keeps it.")}</p>
    </Page>
  );
}
