// What the host is told before changing roles that guests have seen. It rests on public facts.

import { replayed, stepsOf, takeStep } from "../core/conflicts/changes.ts";
import type { Clash } from "../core/conflicts/clash.ts";
import { settledGame } from "../core/conflicts/settling.ts";
import type { Game, Step } from "../core/evening/game.ts";
import { type EntryJson, isCorrection } from "../core/evening/kinds.ts";
import { isStep } from "../core/evening/steps.ts";
import type { Table } from "../core/evening/table.ts";
import {
  changesShownRoles,
  heldTables,
  inkedTable,
  type RoleChange,
  shownTables,
} from "../core/evening/views/looks.ts";
import { followsFrom, isDealtOtherwise, mayDiffer } from "../core/evening/views/role_basis.ts";
import { attempt, Illegal, Refusal } from "../core/rules/fields.ts";
import type { Log } from "../core/store/log.ts";
import type { Phone } from "../ui/frame/phone.ts";
import { t } from "../ui/language.ts";
import { areYouSure } from "../ui/messages.ts";
import { missesLooks } from "./dealing/way.ts";
import type { Place } from "./screen.ts";

type Context = Pick<Place, "phone" | "log" | "game">;

/** A shuffle is never kept for other couples: whoever moved would know who has their lover. */
export function needsNewDeal(before: Table, corrected: Table): boolean {
  return !corrected.state.over && isDealtOtherwise(before, corrected);
}

/** For the last page of a correction. Empty if every role stays. */
export function correctionNotice(game: Game, corrected: Table): string {
  if (corrected.state.over || !mayDiffer(game.table, corrected)) return "";
  const text = needsNewDeal(game.table, corrected)
    ? t("The couples change, so the app deals new lovers: every guest must look again.")
    : t("Roles may change: every guest must look again.");
  return [text, ...inkWarning(game, corrected)].join(" ");
}

/** `steps` are latest first. */
export function mayUndo(context: Context, steps: Step[]): Promise<boolean> {
  const { done } = context.game;
  const to = done[done.length - steps.length - 1].table;
  return mayChange(context, { to, rewrites: steps.some(corrects) });
}

export function mayRedo(context: Context, steps: Step[]): Promise<boolean> {
  const to = steps[steps.length - 1].table;
  return mayChange(context, { to, rewrites: steps.some(corrects) });
}

const corrects = ({ entry }: Step) => isCorrection(entry);

export function maySettle(phone: Phone, log: Log, clash: Clash, to: Table): Promise<boolean> {
  const { game, own } = clash;
  return mayChange({ phone, log, game }, { to, rewrites: true }, own);
}

/** Before refused entries are put after the game's last step. True if they will not fit. */
export function mayKeep(context: Context, entries: EntryJson[]): Promise<boolean> {
  const { log, game } = context;
  const copy = replayed(game, stepsOf(log, game));
  for (const step of entries.filter(isStep).filter((entry) => entry.game === game.id)) {
    const outcome = attempt(() => takeStep(copy, { ...step, after: copy.head }));
    if (outcome instanceof Refusal) return Promise.resolve(true);
  }
  return mayChange(context, { to: copy.table, rewrites: true });
}

/** True as well if the last settlement can no longer be taken back, or changed nothing. */
export function mayUnsettle(phone: Phone, log: Log): Promise<boolean> {
  const { settled } = log.header;
  const game = settledGame(log);
  if (!game || settled?.head !== game.head) return Promise.resolve(true);
  const steps = stepsOf(log, game);
  const earlier = steps.slice(0, steps.findIndex(({ id }) => id === settled.before) + 1);
  const to = replayed(game, earlier).table;
  return mayChange({ phone, log, game }, { to, rewrites: true });
}

async function mayChange(
  context: Context,
  { to, rewrites }: Pick<RoleChange, "to" | "rewrites">,
  own?: Game,
): Promise<boolean> {
  const { log, game, game: { head } } = context;
  const held = own ? heldTables(game, own) : [];
  const shown = [...shownTables(game), ...held, ...perhapsShown(context)];
  const from = [game.table, ...held];
  if (!changesShownRoles({ shown, from, to, rewrites })) return true;
  const text = to.deal
    ? [t("Roles may change: every guest must look again."), ...inkWarning(game, to)].join(" ")
    : t("This deal will no longer count. Tell the guests to forget it.");
  const title = t("Change roles that guests have seen?");
  if (!await areYouSure(title, text, t("Change the roles"))) return false;
  if (log.evening.games.get(game.id)?.head !== head) throw new Illegal("clash");
  return true;
}

/** Out of the laptop's reach, this phone does not hear who opens their page. */
function perhapsShown({ phone, log, game }: Context): Table[] {
  if (!missesLooks({ phone, log })) return [];
  const sent = log.confirmed.findLast(({ id }) => game.marked.has(id));
  const table = sent && game.marked.get(sent.id);
  return table?.deal ? [table] : [];
}

function inkWarning(game: Game, to: Table): string[] {
  const inked = inkedTable(game);
  return inked?.deal && followsFrom(game.table, inked) && !followsFrom(to, inked)
    ? [t("The sealed roles will have to be printed again.")]
    : [];
}
