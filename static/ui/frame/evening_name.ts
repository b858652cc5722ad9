// What an evening is called until the host renames it.

import { dated, t } from "../language.ts";

export function usualEveningName(now: number): string {
  return t("Evening of {date}", { date: dated(now, { day: "numeric", month: "long" }) });
}
