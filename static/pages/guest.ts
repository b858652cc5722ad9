// A guest's page works without this script. With it, the page follows the game and hides itself.

import { Countdowns } from "./countdowns.ts";
import { follow } from "./follow.ts";
import { mend } from "./mend.ts";

function hide(except?: Element) {
  for (const role of document.querySelectorAll<HTMLDetailsElement>(".role, .showing")) {
    if (role !== except) role.open = false;
  }
}

function opened({ target }: Event) {
  const form = target instanceof HTMLDetailsElement && target.open && target.querySelector("form");
  if (!form) return;
  hide(target); // Newer browsers do it themselves, for `details` of one name.
  const report = { method: "POST", body: new FormData(form) };
  fetch(location.href, { ...report, redirect: "manual" }).catch(() => {});
}

/** A role's id changes with each deal, so a new one always arrives folded. */
function update(old: Element, fresh: Element) {
  const page = fresh.ownerDocument;
  mend(old, fresh);
  if (document.documentElement.lang === page.documentElement.lang) return;
  document.documentElement.lang = page.documentElement.lang; // The host has set their language.
  for (const part of ["title", ".cut-off", "footer"]) {
    const [shown, wanted] = [document, page].map((each) => each.querySelector(part));
    if (shown && wanted) mend(shown, wanted);
  }
}

const countdowns = new Countdowns();
document.body.classList.add("scripted");
addEventListener("toggle", opened, { capture: true });
for (const type of ["visibilitychange", "pagehide", "blur"]) addEventListener(type, () => hide());
setInterval(() => countdowns.tick(), 250);
follow((response) => {
  countdowns.setBy(response);
  countdowns.tick();
}, update);
