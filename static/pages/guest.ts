// A guest's page works without this script. With it, the page follows the game and hides itself.

import { follow } from "./follow.ts";

function hide(except?: Element) {
  for (const role of document.querySelectorAll("details")) if (role !== except) role.open = false;
}

function opened({ target }: Event) {
  const form = target instanceof HTMLDetailsElement && target.open && target.querySelector("form");
  if (!form) return;
  hide(target); // Newer browsers do it themselves, for `details` of one name.
  const report = { method: "POST", body: new FormData(form) };
  fetch(location.href, { ...report, redirect: "manual" }).catch(() => {});
}

document.body.classList.add("scripted");
addEventListener("toggle", opened, { capture: true });
for (const type of ["visibilitychange", "pagehide", "blur"]) addEventListener(type, () => hide());
follow();
