// The two tools that are always one tap away.

import type { Evening } from "../core/evening/evening.ts";
import { toApp, toRules } from "../core/util/addresses.ts";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/language.ts";
import { go } from "../ui/router.ts";
import { company } from "./presence.ts";

/** The rules are those being played, if that is one game. Else the host chooses. */
export function RulesAndTimer({ evening }: { evening: Evening }) {
  const [game, ...others] = evening.running();
  const rules = game && others.every(({ rules }) => rules === game.rules)
    ? toRules(game.rules, company(evening, game.table).length)
    : toRules();
  return (
    <>
      <Button look="tool" icon="book" onTap={() => go(rules)}>{t("Rules")}</Button>
      <Button look="tool" icon="timer" onTap={() => go(toApp("timer"))}>{t("Timer")}</Button>
    </>
  );
}
