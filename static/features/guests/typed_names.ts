// The names typed for a first game. A plain list needs no laptop and no checking.

import { tidy } from "../../ui/frame/names.ts";
import { split } from "./splitting.ts";

const AND = /\s(?:et|and|&)\s/giu;
const PLAIN = /^\p{L}[\p{L}\p{M}.'’-]*( \p{L}[\p{L}\p{M}.'’-]*){0,2}$/u;

const bare = (name: string) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function linesOf(text: string) {
  // A sentence's full stop goes, and an initial's stays.
  const list = text.replace(AND, ",").replace(/(\p{Ll}{2})\.\s*$/u, "$1");
  return split(list, tidy, "all").lines;
}

export function namesIn(text: string): string[] {
  return linesOf(text).map(({ name }) => name);
}

/** False for a spreadsheet, a chat, "Martin, Léa" on each line, or names with notes. */
export function isPlainList(text: string): boolean {
  const rows = text.trim().split(/[\r\n]+/);
  const inColumns = /\S *\t\s*\S/.test(rows.join("\0")) ||
    (rows.length > 1 && rows.every((row) => row.split(/[,;]/).filter(tidy).length === 2));
  return !inColumns &&
    linesOf(text).every(({ name, flag, reply }) => !flag && !reply && PLAIN.test(name));
}

/** The host, then the others. A pasted list often has the host in it too. */
export function hostFirst(own: string, others: string): string[] {
  const [host, ...rest] = [...namesIn(own), ...namesIn(others)];
  if (!host) return [];
  const again = tidy(own) ? rest.findIndex((name) => bare(name) === bare(host)) : -1;
  // Turned, not cut, so that a list in the order of the seats keeps it.
  return again < 0 ? [host, ...rest] : [host, ...rest.slice(again + 1), ...rest.slice(0, again)];
}
