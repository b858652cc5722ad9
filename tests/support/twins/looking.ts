// Guests who look at their roles, and remember them, while a host goes through the app's notices.

import { parsed } from "../../../static/core/evening/kinds.ts";
import { Evening } from "../../../static/core/evening/evening.ts";
import { correct } from "../../../static/core/evening/corrections.ts";
import { romances } from "../../../static/core/evening/views/affairs.ts";
import { newId } from "../../../static/core/util/random.ts";
import { isFresh, mustLookAgain } from "../../../static/play/dealing/known.ts";
import { audience, isBeingChecked, unseen } from "../../../static/play/dealing/status.ts";
import { correctionNotice, mayRedo, mayUndo } from "../../../static/play/role_changes.ts";
import { doubts } from "../../../static/ui/messages.ts";
import { speakEnglish } from "./english.ts";

export const placeOf = (game) => ({ game, table: game.table, state: game.table.state });

/** The secret part of what a guest's card says, or null. */
export function secretOf({ table }, guest) {
  const role = table.deal && table.role(table.seatOf(guest) ?? "");
  if (!role || table.result().out.includes(table.seatOf(guest))) return null;
  return role.seats.lover ? table.holder(role.seats.lover) : role.card;
}

/** The question that `act` put to the host, who says yes. Empty if there was none. */
export async function asked(act) {
  let text = "";
  const stop = doubts.listen((doubt) => {
    text = doubt.text;
    doubt.answer(true);
  });
  await act();
  stop();
  return text;
}

/** Whether the game's screen calls these guests back to look: once their cards show again. */
export function callsBack(game, guests, isJustSettled = false) {
  const waiting = unseen(placeOf(game));
  if (isBeingChecked(game.table)) return !mustLookAgain(game, waiting, isJustSettled);
  return guests.every((guest) => waiting.includes(guest)) &&
    (isFresh(game) || mustLookAgain(game, waiting, isJustSettled));
}

function taps(entries) {
  const all = [];
  for (const entry of entries) entry.together ? all.at(-1).push(entry) : all.push([entry]);
  return all;
}

function noticeBefore(tap, evening, game) {
  const context = { phone: { laptop: { link: "online" } }, log: { evening }, game };
  const last = (steps) => steps.slice(-tap.length).reverse();
  if (tap[0].kind === "undo") return asked(() => mayUndo(context, last(game.done)));
  if (tap[0].kind === "redo") return asked(() => mayRedo(context, last(game.undone)));
  return correctionNotice(game, correct(game.table, parsed(tap[0]), evening.guests));
}

/**
 * For each correction, undo and redo in a game with a deal: its notice, the guests whose role then
 * differs from the one that they last saw, and whether they are called back. After each tap, a
 * guest looks if the next of the `draws` is true.
 */
export async function watchRoles(entries, draws) {
  speakEnglish();
  const [evening, minds, outcomes] = [new Evening(), new Map(), []];
  let drawn = 0;
  for (const tap of taps(entries)) {
    const [{ kind, after, game: id }] = tap;
    const game = after && evening.games.get(id);
    // Redoing a move is making it, and the table is told of every move.
    const isPlay = !game || ["event", "seat", "deal"].includes(
      kind === "redo" ? game.undone.at(-1).entry.kind : kind,
    );
    const [hadDeal, notice] = [game?.table?.deal, isPlay || await noticeBefore(tap, evening, game)];
    const before = { table: game?.table };
    for (const entry of tap) evening.apply(entry);
    if (!game) continue;
    const mind = minds.get(id) ?? minds.set(id, new Map()).get(id);
    const playing = game.table.state.over ? [] : audience(placeOf(game));
    const changed = [...mind.keys()].filter((guest) => mind.get(guest) !== secretOf(game, guest));
    if (!isPlay && (hadDeal || game.table.deal)) {
      const isDue = (guest) =>
        !isBeingChecked(game.table) || secretOf(before, guest) !== secretOf(game, guest);
      const misled = changed.filter((guest) => playing.includes(guest) && isDue(guest));
      const called = !game.table.deal || callsBack(game, misled);
      outcomes.push({ id: tap[0].id, kind, rules: game.rules, notice, misled, called });
    }
    // During a contradiction, nobody is told of a change: it is due once that is settled.
    for (const guest of isBeingChecked(game.table) ? [] : changed) mind.delete(guest);
    for (const guest of game.table.deal ? playing : []) {
      if (!draws[drawn++ % draws.length]) continue;
      evening.apply({ id: newId(), kind: "seen", at: 0, game: id, guest, mark: game.mark });
      mind.set(guest, secretOf(game, guest));
    }
  }
  return outcomes;
}

/** Of the first game. */
export function toldAffairs(entries) {
  const evening = new Evening();
  for (const entry of entries) evening.apply(entry);
  return romances([...evening.games.values()][0]);
}
