// A print page is one step in the history, whatever is changed on it, so Back always leaves it.

/** The Wi-Fi on the sheet. Its password lives here alone. */
let wifi: URLSearchParams | null = null;
let asked = 0;

// With the visit in the address, a reload or a change of language adds no line to the story.
const { visit } = document.body.dataset;
if (visit) history.replaceState(null, "", inVisit(location.href));

function inVisit(address: string): string {
  const url = new URL(address);
  if (visit) url.searchParams.set("visit", visit);
  return url.href;
}

/** Redraws the page in place. A form's own POST would be asked for again by Back and by a reload. */
async function redraw(address: string, fields: URLSearchParams): Promise<void> {
  const turn = ++asked;
  const answer = await post(address, fields);
  if (turn !== asked) return;
  if (!answer?.ok) return complain(answer?.page.querySelector(".masthead p")?.textContent);
  wifi = fields.get("network") ? fields : null;
  document.documentElement.lang = answer.page.documentElement.lang;
  document.title = answer.page.title;
  document.body = answer.page.body;
  history.replaceState(null, "", address);
  // Left blank, a second Add would make a code for an open network.
  for (const input of document.querySelectorAll("input")) input.value = wifi?.get(input.name) ?? "";
  document.getElementById("print")?.focus({ preventScroll: true });
}

async function post(address: string, body: URLSearchParams) {
  try {
    const response = await fetch(address, { method: "POST", body });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return { ok: response.ok, page };
  } catch {
    return null;
  }
}

function complain(reason?: string | null): void {
  const line = document.getElementById("trouble");
  if (!line) return;
  line.hidden = false;
  line.textContent = reason ?? line.dataset.away ?? "";
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = [...document.querySelectorAll("input")].map(({ name, value }) => [name, value]);
  redraw(location.href, new URLSearchParams(fields));
});

document.addEventListener("click", (event) => {
  const target = event.target instanceof Element ? event.target.closest("a, button") : null;
  if (target?.id === "print") return print();
  if (!(target instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  if (target.id === "back" && history.length > 1) {
    event.preventDefault();
    history.back();
  } else if (target.pathname === location.pathname) {
    event.preventDefault();
    if (wifi) redraw(target.href, wifi);
    else location.replace(inVisit(target.href));
  }
});
