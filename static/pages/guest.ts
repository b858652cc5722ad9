// A guest's page works without this script. With it, the page follows the game and hides itself.

import { follow } from "./follow.ts";

function hide() {
  for (const role of document.querySelectorAll("details")) role.open = false;
}

function tellTheHost({ target }: Event) {
  const form = target instanceof HTMLDetailsElement && target.open && target.querySelector("form");
  if (!form) return;
  const report = { method: "POST", body: new FormData(form) };
  fetch(location.href, { ...report, redirect: "manual" }).catch(() => {});
}

document.body.classList.add("scripted");
addEventListener("toggle", tellTheHost, { capture: true });
for (const type of ["visibilitychange", "pagehide", "blur"]) addEventListener(type, hide);
follow();
