// A latecomer, or someone who is out, takes over the seat of a guest who goes home.

import { newId, newToken } from "../../chance.js";
import { t } from "../../language.js";
import { record } from "../../store/store.js";
import { draft } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { chips, textForm } from "../parts/controls.js";
import { tidy } from "../parts/names.js";
import { confirmation, entryPage, pick } from "./form.js";

/** @typedef {import("./place.js").Place} Place */

/** Adds someone who is not on the guest list yet. @param {Place} place @param {(guest: string) => unknown} then */
export function latecomerForm(place, then) {
  const id = newId();
  return textForm(t("Or someone who has just arrived"), t("Add"), "", async (typed) => {
    await record(place.log, { id, kind: "guest", name: tidy(typed), token: newToken() });
    then(id);
  });
}

/** @param {Place} place */
export function seatPage(place) {
  return entryPage(place, t("Take over a seat"), () => {
    const { seat, guest } = draft().picks;
    if (seat && guest) return confirmation(place, { kind: "seat", seat, guest });
    if (seat) {
      const free = place.free().map((id) => ({
        label: place.guestName(id),
        tap: () => pick({ guest: id }),
      }));
      const choices = [chips(free), latecomerForm(place, (id) => pick({ guest: id }))];
      return { body: view("question", { question: t("Who takes the seat?"), choices }) };
    }
    const { out, scores } = place.table.result();
    const seats = [...scores.keys()].filter((each) => !out.includes(each));
    const choices = chips(
      seats.map((each) => ({ label: place.name(each), tap: () => pick({ seat: each }) })),
    );
    return { body: view("question", { question: t("Who goes home?"), choices }) };
  });
}
