// A role that is on the screen only while someone asks for it.

import { format, pack, t } from "../../language.js";
import { announce } from "../../store/store.js";
import { journey } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { button, primary } from "../parts/controls.js";
import { stamp } from "./status.js";

const A_WHILE = 8000;

/** The seat whose role is showing. In memory only: no reload or Back brings it up again. */
let showing = "";
let timeout = 0;

/** @param {string} seat */
function show(seat) {
  clearTimeout(timeout);
  if (showing === seat) return;
  showing = seat;
  journey.dispatchEvent(new Event("change")); // Now: a locked phone draws no next frame.
}

for (const type of ["visibilitychange", "pagehide", "blur"]) addEventListener(type, () => show(""));
journey.addEventListener("move", () => {
  showing = "";
  announce();
});

/**
 * @param {import("../game/place.js").Place} place @param {string} seat
 * @param {() => unknown} onLook Called each time that the role is shown.
 */
export function secret(place, seat, onLook = () => {}) {
  const look = () => {
    show(seat);
    return onLook();
  };
  const lookAWhile = () => {
    const looking = look();
    timeout = setTimeout(() => show(""), A_WHILE);
    return looking;
  };
  const shown = showing === seat;
  const hold = (/** @type {boolean} */ held) => (held ? look() : show(""));
  return {
    body: [
      view("stamp", stamp(place)),
      view("secret", { root: shown ? roleCard(place, seat) : view("card-back") }),
    ],
    actions: [
      primary(t("Hold to see"), null, {
        hold,
        icon: "eye",
        class: "primary wide",
        "data-repeat": true,
      }),
      button(shown ? t("Hide") : t("Show without holding"), shown ? () => show("") : lookAWhile, {
        class: "quiet",
        "data-key": "a-while",
      }),
    ],
  };
}

/** @param {import("../game/place.js").Place} place @param {string} seat */
function roleCard({ table, name }, seat) {
  const role = table.role(seat);
  if (!role) return null;
  const names = Object.fromEntries(
    Object.entries(role.seats).map(([part, who]) => [part, name(who)]),
  );
  const lines = Object.entries(pack.cards[table.rules][role.card]);
  return view(
    "role-card",
    Object.fromEntries(lines.map(([part, text]) => [part, format(text, names)])),
  );
}
