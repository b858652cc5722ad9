// Joining and leaving between rounds, for the games whose state has a `roster`.

import { FEWEST, MOST } from "../../games/roster.js";
import { t } from "../../language.js";
import { pick } from "./form.js";
import { latecomerForm } from "./seat.js";

/** @type {Record<string, import("./form.js").Form>} */
export const rosterForms = {
  join: {
    title: () => t("Someone joins"),
    *ask({ place }) {
      const { table, state } = place;
      const choices = place.free().flatMap((guest) => {
        const seat = table.seatOf(guest);
        // A seat is named after its first holder, who can come back only by taking it over again.
        const handedOver = seat === null && state.players.includes(guest);
        return handedOver ? [] : [{ value: seat ?? guest, label: place.guestName(guest) }];
      });
      const extra = latecomerForm(place, (player) => pick({ player }));
      const question = t("Who joins the game?");
      const player = yield { name: "player", label: t("Joins"), question, choices, extra };
      return { type: "join", player };
    },
  },
  leave: {
    title: () => t("Someone leaves"),
    *ask({ state, people }) {
      const [question, choices] = [t("Who leaves the game?"), people(state.roster.present)];
      const player = yield { name: "player", label: t("Leaves"), question, choices };
      return { type: "leave", player };
    },
  },
};

/** The sentence for a `join` or a `leave`, else null. @param {import("./screens.js").Turn} turn */
export function tellRoster({ event, name }) {
  if (event.type === "join") return t("{name} joins the game.", { name: name(event.player) });
  if (event.type !== "leave") return null;
  return t("{name} leaves the game, and keeps their points.", { name: name(event.player) });
}

/** @param {import("./place.js").Place} place */
export function rosterMenu(place) {
  const { over, roster } = place.state;
  return [
    !over &&
      roster.present.length < MOST && {
        title: t("Someone joins"),
        icon: "plus",
        tap: () => place.ask("join"),
      },
    !over &&
      roster.present.length > FEWEST && {
        title: t("Someone leaves"),
        icon: "door",
        tap: () => place.ask("leave"),
      },
  ];
}
