// Keeps a page that the laptop drew up to date, by asking for it again.

const POLL = 1500;

/** Replaces `<main>` whenever it changes. `then` gets null if the laptop is out of reach. */
export function follow(then: (response: Response | null, changed: boolean) => void = () => {}) {
  let etag = "";
  let shown = document.querySelector("main")?.innerHTML;

  async function refresh() {
    const headers = { "If-None-Match": etag };
    const response = await fetch(location.href, { headers, signal: AbortSignal.timeout(4000) });
    if (![200, 404].includes(response.status)) {
      return then(response.status === 304 ? response : null, false);
    }
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const main = page.querySelector("main.leaf, main.board");
    etag = response.headers.get("ETag") ?? "";
    if (!main || main.innerHTML === shown) return then(response, false);
    shown = main.innerHTML;
    document.querySelector("main")?.replaceWith(main);
    then(response, true);
  }

  const poll = () => document.hidden || refresh().catch(() => then(null, false));
  for (const type of ["visibilitychange", "online"]) addEventListener(type, poll);
  setInterval(poll, POLL);
  poll();
}
