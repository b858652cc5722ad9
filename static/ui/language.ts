// The wording. It all comes from the laptop's catalogues, as one pack a language in the shell.

import type { Details } from "../core/rules/fields.ts";

export interface About {
  title: string;
  pitch: string;
  needs: string;
  credit: string;
  players: [number, number];
  minutes: [number, number];
  lowest_wins: boolean;
  /** What a score counts. */
  unit: string;
  behind: boolean;
  age: number;
  for_children: boolean;
}

export interface RoleWording {
  heading: string;
  title: string;
  does: string;
  gesture: string;
}

interface Pack {
  languages: Record<string, string>;
  /** Whether Témoin runs on a server for many hosts, not on a laptop. */
  shared: boolean;
  messages: Record<string, string | string[]>;
  refusals: Record<string, string>;
  games: Record<string, About>;
  /** `counts` has what one table takes, for each number of players from the fewest. */
  needs: Record<string, { label: string; hint: string; counts: number[] }[]>;
  /** The game whose kit each is played with, and the pages of one table's copy. */
  kits: Record<string, { owner: string; pages: number }>;
  /** `measure` has a `{count}`. */
  awards: Record<string, { title: string; measure: string }>;
  cards: Record<string, Record<string, RoleWording>>;
  /** Each in the shape that its game gives it. */
  decks: Record<string, unknown>;
  casts: Record<string, unknown>;
}

export let language = "en";
export let pack: Pack;
// Making one of these costs far more than using it.
let plurals: Intl.PluralRules;
const dates = new Map<string, Intl.DateTimeFormat>();
const packs = new Map<string, string>();
const opened = new Map<string, [Pack, Intl.PluralRules]>();

/** Takes the packs out of the shell, which then holds only what is on screen. */
export function takePacks(): void {
  opened.clear();
  for (const script of document.querySelectorAll<HTMLElement>("script[data-pack]")) {
    packs.set(script.dataset.pack ?? "", script.textContent ?? "");
    script.remove();
  }
}

/** Speaks the first of these languages that it knows. */
export function speak(...wanted: (string | null)[]): void {
  open(wanted.find((code) => code && packs.has(code)) ?? "en");
  document.documentElement.lang = language;
}

function open(code: string): void {
  const known = opened.get(code) ?? [JSON.parse(packs.get(code) ?? ""), new Intl.PluralRules(code)];
  opened.set(code, known);
  [language, [pack, plurals]] = [code, known];
}

/** A few words for someone who reads another language than the screen's, if they do. */
export function inLanguage<T>(code: string, words: () => T): T {
  const own = language;
  if (packs.has(code)) open(code);
  try {
    return words();
  } finally {
    open(own);
  }
}

/** Fills in one pass, so a guest called "{a}" stays so. */
export function format(text: string, values: Details): string {
  return text.replace(/\{(\w+)\}(\.?)/g, (_, name, stop) => {
    const value = String(values[name]);
    return value.endsWith(".") ? value : value + stop; // "Chloé P." brings its own full stop.
  });
}

export function t(message: string, values: Details = {}): string {
  return format(String(pack.messages[message] ?? message), values);
}

/** `{count}` is filled in. */
export function tn(one: string, many: string, count: number, values: Details = {}): string {
  const forms = pack.messages[one] ?? [one, many];
  return format(forms[plurals.select(count) === "one" ? 0 : 1], { count, ...values });
}

/** "Ana, Bob and Cyd". `Intl.ListFormat` takes longer to start than a screen to draw. */
export function listed(items: readonly string[]): string {
  if (items.length < 2) return items.join("");
  const [others, last] = [items.slice(0, -1).join(", "), items[items.length - 1]];
  return t("{others} and {last}", { others, last });
}

export function dated(moment: number, style: Intl.DateTimeFormatOptions): string {
  const key = language + JSON.stringify(style);
  let formatter = dates.get(key);
  if (!formatter) dates.set(key, formatter = new Intl.DateTimeFormat(locale(), style));
  return formatter.format(moment);
}

/** A day since 1970 on the party's own calendar, whatever the phone's time zone. */
export function dayName(day: number, dateStyle: "full" | "long" | "medium"): string {
  return dated(day * 86_400_000, { dateStyle, timeZone: "UTC" });
}

/** Likewise for minutes since midnight. */
export function hourName(minutes: number): string {
  return dated(minutes * 60_000, { timeStyle: "short", numberingSystem: "latn", timeZone: "UTC" });
}

function locale(): string {
  return navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
}

/** "21:05" or "9:05 PM". */
export function timeOfDay(moment: number): string {
  return dated(moment, { timeStyle: "short", numberingSystem: "latn" });
}

export function explain(
  { code, details }: { code: string; details: Details },
  name = (seat: string) => seat,
): string {
  const player = name(String(details.player ?? ""));
  const reason = format(pack.refusals[code] ?? code, { ...details, player });
  return "entry" in details ? format(pack.refusals.in_backup, { ...details, reason }) : reason;
}

/** "4:05" or "1:04:05". */
export function digits(milliseconds: number): string {
  const total = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const two = (value: number) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(total % 60)}`;
}

/** With a true minus sign, which is as wide as a plus. */
export function figure(total: number): string {
  return String(total).replace("-", "−");
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : figure(points);
}
