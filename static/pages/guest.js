// A guest's page works without this script. With it, the page follows the game and hides itself.

const POLL = 1500;

let etag = "";
let shown = document.querySelector("main")?.innerHTML;

function hide() {
  for (const role of document.querySelectorAll("details")) role.open = false;
}

async function refresh() {
  const response = await fetch(location.href, {
    headers: { "If-None-Match": etag },
    signal: AbortSignal.timeout(4000),
  });
  if (![200, 404].includes(response.status)) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const main = page.querySelector("main.leaf");
  etag = response.headers.get("ETag") ?? "";
  if (!main || main.innerHTML === shown) return;
  shown = main.innerHTML;
  document.querySelector("main")?.replaceWith(main);
}

function follow() {
  if (!document.hidden) refresh().catch(() => {}); // Out of range: the next poll tries again.
}

/** @param {Event} event */
function tellTheHost({ target }) {
  const form = target instanceof HTMLDetailsElement && target.open && target.querySelector("form");
  if (!form) return;
  const report = { method: "POST", body: new FormData(form) };
  fetch(location.href, { ...report, redirect: "manual" }).catch(() => {});
}

document.body.classList.add("scripted");
addEventListener("toggle", tellTheHost, { capture: true });
for (const type of ["visibilitychange", "pagehide", "blur"]) addEventListener(type, hide);
for (const type of ["visibilitychange", "online"]) addEventListener(type, follow);
setInterval(follow, POLL);
