// How a contract is named, and how what is typed is read.

import { Malformed } from "../../core/rules/fields.ts";
import { language, listed, t } from "../../ui/language.ts";
import { shown } from "./deck.ts";
import { type Contract, LIMIT } from "./rules.ts";

/** Of a title, or of the equipment. Sixteen full cards must fit in one entry. */
export const MAX_TEXT = 60;

/** A user's text on one short line. The rules let anything through. */
export function tidy(text: unknown): string {
  if (typeof text !== "string") return "";
  const line = text.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim();
  return [...line].slice(0, MAX_TEXT).join("");
}

/** "$25", or "25 $". */
export function dollars(amount: number): string {
  return amount.toLocaleString(language, {
    style: "currency",
    currency: "USD",
    currencyDisplay: "narrowSymbol",
    minimumFractionDigits: 0,
  });
}

/** A contract with no title goes by its rank among `all`. */
export function titleOf(contract: Contract, all: readonly Contract[]): string {
  const n = all.findIndex(({ id }) => id === contract.id) + 1;
  return shown(tidy(contract.title)) || (n ? t("Target {n}", { n }) : t("Unnamed target"));
}

export function equipmentOf({ needs }: Contract): string {
  return listed(needs.map(tidy).map(shown));
}

/** How a line stands against the level that it needs. */
export function standing(total: number, needed: number): string {
  return total >= needed ? t("Reached") : t("{count} short", { count: needed - total });
}

/** The names between commas. */
export function equipmentIn(text: string): string[] {
  return [...new Set(tidy(text).split(",").map(tidy).filter(Boolean))];
}

/** A whole number as a person types it, or a refusal that names the field. */
export function numberIn(text: string, label: string, low: number): number {
  const digits = text.trim().replace("−", "-");
  const value = Number(digits);
  if (/^[+-]?\d+$/.test(digits) && low <= value && value <= LIMIT) return value;
  throw new Malformed("not_in_range", { field: label, low, high: LIMIT });
}
