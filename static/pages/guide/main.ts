// The rules can be read without this script. It adds their search, and a guest's way back.

import { followAnchor } from "./anchors.ts";
import { enableSearch } from "./search.ts";

/** Through the history, since the guest's address holds their token and is written nowhere. */
function offerWayBack(bar: HTMLElement) {
  const steps = Number(bar.dataset.steps);
  // A link that was sent to someone, or opened in a new tab, has no page behind it.
  if (!document.referrer.startsWith(`${location.origin}/`) || history.length <= steps) return;
  bar.hidden = false;
  bar.querySelector("button")!.addEventListener("click", () => history.go(-steps));
  addEventListener("click", followAnchor); // Or each would add a step.
}

const guide = document.querySelector(".guide");
const wayBack = document.querySelector<HTMLElement>(".way-back");
if (guide) enableSearch(guide);
if (wayBack) offerWayBack(wayBack);
