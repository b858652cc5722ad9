// Where the organiser is. The address names the screen; the history entry holds its draft, so
// Back takes back one choice and a reload loses none.

import { type Address } from "../core/util/addresses.ts";
import { Signal } from "../core/util/signal.ts";

/** "moved" is to another screen, and "revised" only changes its draft. */
export const navigation = new Signal<"moved" | "revised">();
let leaving = false;
let moves = 0;
let arrived: (() => void) | null = null;

export const path = () => (location.hash.slice(1) || "/") as Address;
/** What this screen has been told so far. `Draft` is the shape that it is opened with. */
export const draft = <Draft>(): Partial<Draft> => history.state?.draft ?? {};
/** Where this screen was scrolled to when it was left. */
export const scrolled = (): number => history.state?.scroll ?? 0;
/** True between asking to go back and getting there, when a redraw would only flicker. */
export const isLeaving = (): boolean => leaving;
/** Whether going back leaves this address, and not just one of its steps. */
export const isFirstStep = (): boolean => history.state?.from !== path();
/** The screen that Back would show. */
export const cameFrom = (): string => history.state?.from ?? "";
/** Counts the screens shown. Each is a new visit, even at the same address. */
export const visit = (): number => moves;
/** How many screens of the app are behind this one. */
const depth = (): number => history.state?.depth ?? 0;

navigation.listen((how) => how === "moved" && moves++);

addEventListener("popstate", () => {
  leaving = false;
  const then = arrived ?? (() => navigation.send("moved"));
  arrived = null;
  then();
});

export function go<Draft>(to: Address, given: Partial<Draft> = {}): void {
  history.replaceState({ ...history.state, scroll: scrollY }, "");
  history.pushState({ depth: depth() + 1, from: path(), draft: given }, "", `/#${to}`);
  navigation.send("moved");
}

/** Takes this screen's place, so that Back skips it. */
export function replace<Draft>(to: Address, given: Partial<Draft> = {}): void {
  history.replaceState({ depth: depth(), from: history.state?.from, draft: given }, "", `/#${to}`);
  navigation.send("moved");
}

/** Changes the draft without adding a step to go back through. */
export function revise<Draft>(changes: Partial<Draft>): void {
  history.replaceState({ ...history.state, draft: { ...draft(), ...changes } }, "");
  navigation.send("revised");
}

/** Goes back, or to `parent` if the app was opened on this screen. */
export function back(parent: Address, steps = 1): void {
  if (leaving) return;
  if (depth() < steps) return replace(parent);
  leaving = true;
  history.go(-steps);
}

/** Goes back, then makes sure that the screen there is `to`. */
export function backTo(to: Address, steps = 1): void {
  if (depth() >= steps) arrived = () => (path() === to ? navigation.send("moved") : go(to));
  back(to, steps);
}

/** Waits for the disk or the laptop, then moves, unless the organiser has left meanwhile. */
export async function moveAfter<T>(work: Promise<T>, move: (result: T) => unknown): Promise<void> {
  const before = moves;
  const result = await work;
  if (moves === before && !leaving) await move(result);
}

/** Goes to the screen above this one, through the history if it came from there. */
export function up(parent: Address): void {
  if (history.state?.from === parent) back(parent);
  else replace(parent);
}
