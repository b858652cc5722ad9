// A guest's page works without this script. With it, the page follows the game and hides itself.

import { Countdowns } from "../common/countdowns.ts";
import { patchDom } from "../common/patch_dom.ts";
import { follow } from "../common/poll.ts";
import { followNews } from "./news.ts";
import { guardSending } from "./sending.ts";

const A_GLANCE = 500; // A role that was closed sooner was not read.

/** The looks that the laptop may not have heard of. */
const untold = new Set<FormData>();
let reading: ReturnType<typeof setTimeout> | undefined;

function hide(except?: Element, parts = ".role, .asking, .showing") {
  for (const role of document.querySelectorAll<HTMLDetailsElement>(parts)) {
    if (role !== except) role.open = false;
  }
}

function toggled({ target }: Event) {
  if (!(target instanceof HTMLDetailsElement)) return;
  if (target.matches(".showing")) return hide(undefined, ".asking");
  const form = target.open && target.querySelector("form");
  if (!form) return;
  hide(target); // Newer browsers do it themselves, for `details` of one name.
  const look = new FormData(form);
  clearTimeout(reading);
  reading = setTimeout(() => target.open && target.isConnected && tell(look), A_GLANCE);
}

/** While the page is cut off, an answer may be someone else's, such as a Wi-Fi's welcome. */
function tell(look: FormData) {
  untold.add(look);
  fetch(location.href, { method: "POST", body: look, redirect: "manual" }).then(({ status }) => {
    const isBusy = status === 429 || status >= 500;
    if (!isBusy && !document.body.classList.contains("offline")) untold.delete(look);
  }, () => {});
}

const presentNews = followNews();

/** A role's id changes with each deal, so a new one always arrives folded. */
function update(old: Element, fresh: Element) {
  const page = fresh.ownerDocument;
  const arrived = [...fresh.querySelectorAll("#announced .announcement")]
    .find(({ id, textContent }) => document.getElementById(id)?.textContent !== textContent);
  patchDom(old, fresh);
  presentNews();
  if (arrived && !document.querySelector(".role[open]")) {
    document.getElementById(arrived.id)?.scrollIntoView({ block: "nearest" });
  }
  if (document.documentElement.lang === page.documentElement.lang) return;
  document.documentElement.lang = page.documentElement.lang; // The host has set their language.
  for (const part of ["title", ".cut-off", "footer"]) {
    const [shown, wanted] = [document, page].map((each) => each.querySelector(part));
    if (shown && wanted) patchDom(shown, wanted);
  }
}

const countdowns = new Countdowns();
document.body.classList.add("scripted");
addEventListener("toggle", toggled, { capture: true });
for (const type of ["visibilitychange", "pagehide", "blur"]) addEventListener(type, () => hide());
guardSending();
setInterval(() => countdowns.tick(), 250);
follow((response) => {
  countdowns.setBy(response);
  countdowns.tick();
  if (response) untold.forEach(tell);
}, update);
