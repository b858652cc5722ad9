// Sends a guest's form without leaving the page until the laptop has it, and says if it has not.

const TIMEOUT = 8000;

const { classList } = document.body;

export function guardSending(): void {
  addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || form.id !== "send") return;
    event.preventDefault();
    if (!classList.contains("sending")) void send(form);
  });
  // The browser's error page would take the place of this one, which says that it is cut off.
  addEventListener("click", (event) => {
    const isStep = event.target instanceof Element && event.target.closest("a.step");
    if (isStep && classList.contains("offline")) event.preventDefault();
  });
}

async function send(form: HTMLFormElement): Promise<void> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT);
  let failure = form.dataset.unconfirmed ?? "";
  form.querySelector(".failure")?.remove();
  classList.add("sending");
  try {
    const request = { method: "POST", body: new FormData(form), signal: controller.signal };
    const response = await fetch(location.href, request);
    // Without that header it is a refusal, or someone else's page, such as a Wi-Fi's welcome.
    if (response.headers.has("Temoin-Poll")) return location.replace(response.url);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    failure = page.querySelector("main.leaf .masthead p")?.textContent ?? failure;
  } catch {
    // It may have arrived all the same. The next poll that gets through will say so.
  } finally {
    clearTimeout(timer);
    classList.remove("sending");
  }
  const alert = Object.assign(document.createElement("p"), { className: "failure" });
  alert.setAttribute("role", "alert");
  alert.textContent = failure;
  form.prepend(alert);
}
