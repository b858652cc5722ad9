// Passing the phone. Each page takes the place of the last, so nobody can step back through them.

import { newId } from "../../chance.js";
import { t, tn } from "../../language.js";
import { announce } from "../../store/store.js";
import { back, draft, go, journey, replace } from "../../ui/router.js";
import { button, empty, primary } from "../parts/controls.js";
import { cornerButton } from "../parts/frame.js";
import { secret } from "./secret.js";
import { audience, unseen } from "./status.js";

/** @typedef {import("../game/place.js").Place} Place */

/** Who has the phone. In memory only: after a reload or a lock, a look is a new one. */
let look = { id: "", guest: "" };

function takeBack() {
  look = { id: "", guest: "" };
  announce();
}
journey.addEventListener("move", takeBack);
addEventListener("visibilitychange", takeBack);

/** @param {Place} place @param {string[]} queue */
export function pass(place, queue = unseen(place)) {
  go(`${place.path}/pass`, { queue });
}

/** @param {Place} place @returns {import("../parts/frame.js").Page} */
export function passPage(place) {
  const close = () => back(place.path);
  const page = {
    title: t("Pass the phone"),
    corner: cornerButton(t("Stop"), "close", close),
    busy: true,
  };
  const playing = place.state.over ? [] : audience(place);
  /** @type {string[]} */
  const [guest, ...rest] = (draft().queue ?? []).filter((/** @type {string} */ id) =>
    playing.includes(id),
  );
  if (!guest) {
    const body = empty(t("That is everyone"), t("Give the phone back to the host."));
    return { ...page, body, actions: primary(t("Back to the game"), close) };
  }
  const name = place.guestName(guest);
  const next = () => replace(`${place.path}/pass`, { queue: rest });
  if (look.guest !== guest) {
    const take = () => {
      look = { id: newId(), guest };
      announce();
    };
    const after = tn("Then {count} more guest.", "Then {count} more guests.", rest.length);
    return {
      ...page,
      body: empty(
        t("Give the phone to {name}", { name }),
        rest.length ? after : t("Nobody else may look."),
      ),
      actions: [
        primary(t("I am {name}", { name }), take, { class: "wide" }),
        button(t("Skip"), next, { class: "quiet" }),
      ],
    };
  }
  // The deal is in the id, so that a look at a new deal is never taken for a repeat of this one.
  const { mark } = place.game;
  const noteLook = () =>
    place.note({ id: `${look.id}${mark}`.slice(0, 40), kind: "look", guest, mark });
  const { body, actions } = secret(
    place,
    /** @type {string} */ (place.table.seatOf(guest)),
    noteLook,
  );
  return {
    ...page,
    title: name,
    body,
    actions: [...actions, button(t("Done"), next, { icon: "check" })],
  };
}
