// How roles are marked, on the sheet and before a round is recorded.

import { t } from "../../language.js";
import { view } from "../../ui/view.js";

/**
 * The sweet or the star, if this seat had a role in the round.
 * @param {import("../../games/fields.js").Json} round @param {string} seat
 */
export function badge({ candyman, police }, seat) {
  if (seat === candyman) return view("candyman-sweet", { root: { "aria-label": t("Candyman") } });
  return seat === police && view("candyman-star", { root: { "aria-label": t("Officer") } });
}
