// Keeps a page that the laptop drew up to date, by asking for it again, and says when it cannot.

import { Connection, moment } from "./connection.ts";

const POLL = 1500; // Until an answer says how soon to ask again.
const TIMEOUT = 4000;

/** Replaces `<main>` whenever it changes. `then` gets null if the laptop is out of reach. */
export function follow(
  then: (response: Response | null, changed: boolean) => void = () => {},
  replace = (old: Element, fresh: Element) => old.replaceWith(fresh),
) {
  const contact = new Connection(Date.now());
  let etag = document.body.dataset.etag ?? "";
  let next: ReturnType<typeof setTimeout> | undefined;
  let shown = document.querySelector("main")?.innerHTML;

  async function refresh(question: number) {
    const headers = { "If-None-Match": etag };
    const response = await fetch(location.href, { headers, signal: impatience() });
    const html = await response.text();
    const main = [200, 404].includes(response.status) ? mainOf(html) : null;
    // Anything else is a fault, or someone else's page, such as a Wi-Fi's welcome.
    if (!main && response.status !== 304) throw new Error("Not the laptop's page");
    if (!contact.answered(question, Date.now())) return;
    const changed = main !== null && main.innerHTML !== shown;
    if (main) [etag, shown] = [response.headers.get("ETag") ?? "", main.innerHTML];
    if (changed) replace(document.querySelector("main")!, main);
    pollIn(Number(response.headers.get("Temoin-Poll")) || POLL);
    tell(null);
    then(response, changed);
  }

  function pollIn(delay: number) {
    clearTimeout(next);
    next = setTimeout(poll, delay);
  }

  function poll() {
    pollIn(POLL); // Unless this one is answered first.
    if (document.hidden) return;
    const question = contact.ask();
    refresh(question).catch(() => {
      contact.failed(question);
      tell(contact.lostSince);
      then(null, false);
    });
  }

  for (const type of ["visibilitychange", "online"]) addEventListener(type, poll);
  poll();
}

/** Guests' phones may be older than `AbortSignal.timeout`. */
function impatience(): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), TIMEOUT);
  return controller.signal;
}

function mainOf(html: string): Element | null {
  return new DOMParser().parseFromString(html, "text/html").querySelector("main.leaf, main.board");
}

function tell(lostSince: number | null) {
  document.body.classList.toggle("offline", lostSince !== null);
  document.querySelector(".cut-off")?.toggleAttribute("hidden", lostSince === null);
  const time = document.querySelector(".cut-off time");
  if (!time || lostSince === null) return;
  const since = moment(lostSince, Date.now(), document.documentElement.lang);
  if (time.textContent !== since) time.textContent = since; // Or it is read aloud at each poll.
}
