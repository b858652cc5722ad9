// The organiser plays too: they say once which guest they are, and can then see that one role.

import { t } from "../../language.js";
import { phoneId } from "../../store/preferences.js";
import { record } from "../../store/store.js";
import { back, draft, revise } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { button, chips, empty, paragraph } from "../parts/controls.js";
import { secret } from "./secret.js";

/** @param {import("../game/place.js").Place} place @returns {import("../parts/frame.js").Page} */
export function myRolePage(place) {
  const { evening, table, guestName } = place;
  const page = { title: t("My role"), back: () => back(place.path), busy: true };
  const me = evening.hosts.get(phoneId());
  if (!me || draft().changing) {
    const choices = evening.listed().map(({ id }) => ({
      label: guestName(id),
      tap: async () => {
        if (id !== me) await record(place.log, { kind: "host", phone: phoneId(), guest: id });
        revise({ changing: false });
      },
    }));
    const hint = t(
      "This phone will show that guest’s role and no other. The story notes your answer.",
    );
    const question = t("Which guest are you?");
    return {
      ...page,
      body: view("question", { question, choices: [paragraph(hint, "hint"), chips(choices)] }),
    };
  }
  const name = guestName(me);
  const change = button(t("I am not {name}", { name }), () => revise({ changing: true }), {
    class: "quiet",
  });
  const seat = table.seatOf(me);
  if (seat === null || !table.role(seat) || table.state.over) {
    const text = t("Your role shows here while you play in a game that has been dealt.");
    return { ...page, body: [empty(t("No role for now"), text), change] };
  }
  const { body, actions } = secret(place, seat, () => noteLook(place.now(), me, seat));
  return { ...page, body: [...body, change], actions };
}

/**
 * Once for each deal and seat, whoever the phone says that it is: it could say otherwise later.
 * @param {import("../game/place.js").Place} place @param {string} guest @param {string} seat
 */
function noteLook(place, guest, seat) {
  const { mark, seen, notes } = place.game;
  const { deal } = place.table;
  const noted = notes.some(
    (note) =>
      note.entry.json.own &&
      note.deal === deal?.id &&
      note.step.table.seatOf(note.entry.json.guest) === seat,
  );
  if (deal && !noted) return place.note({ kind: "look", own: true, guest, mark });
  return seen.has(guest) || place.note({ kind: "seen", guest, mark });
}
