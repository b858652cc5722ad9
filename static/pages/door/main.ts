// The door's pages work without this script. With it, they wait quietly and search as one types.

import { follow } from "../common/poll.ts";

const PAUSE = 150;

/** Until it is asked for as `live`, the page loads itself again every few seconds. */
function watch() {
  const here = new URL(location.href);
  here.hash = "";
  if (here.searchParams.has("live")) {
    return follow((response, changed) => changed && response && location.replace(response.url));
  }
  here.searchParams.set("live", "1");
  location.replace(here.href);
}

/** The laptop searches, so that the names found are the same with and without scripts. */
function searchAsTyped(field: HTMLInputElement) {
  let pause: ReturnType<typeof setTimeout>;
  async function search() {
    const [address, typed] = [new URL(location.href), field.value];
    address.searchParams.set("q", typed);
    const html = await (await fetch(address.href)).text();
    if (typed !== field.value) return;
    const page = new DOMParser().parseFromString(html, "text/html");
    if (!page.getElementById("names")) throw new Error("Not the list of names");
    for (const id of ["count", "names"]) {
      const [old, fresh] = [document, page].map((each) => each.getElementById(id));
      if (old && fresh && old.innerHTML !== fresh.innerHTML) old.innerHTML = fresh.innerHTML;
    }
    const unlisted = document.querySelector<HTMLInputElement>("#unlisted input");
    if (unlisted) unlisted.defaultValue = typed;
  }
  field.addEventListener("input", () => {
    clearTimeout(pause);
    // If it fails, the form's own button comes back.
    pause = setTimeout(
      () => search().catch(() => document.body.classList.remove("scripted")),
      PAUSE,
    );
  });
  document.body.classList.add("scripted");
}

const field = document.querySelector<HTMLInputElement>("[type=search]");
if (field) searchAsTyped(field);
if (document.querySelector("[data-watched]")) watch();
