// One listener for each gesture, which calls the handler that `view` gave the element.

import { handlers } from "./view.js";

const DOUBLE_TAP = 350;

/** @param {(error: unknown) => void} report Gets whatever a handler throws. */
export function listen(report) {
  /** @param {() => unknown} handler */
  const run = async (handler) => {
    try {
      await handler();
    } catch (error) {
      report(error);
    }
  };

  addEventListener("click", (event) => {
    const element = /** @type {Element} */ (event.target).closest("button, a");
    const tap = element && handlers.get(element)?.tap;
    if (element && event.detail && !element.hasAttribute("data-repeat")) shield(event);
    if (!tap) return;
    event.preventDefault();
    run(() => tap(event));
  });

  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const submit = handlers.get(form)?.submit;
    if (!submit) return;
    event.preventDefault();
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    run(() => submit(Object.fromEntries(fields), form));
  });

  addEventListener("input", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    run(() => handlers.get(field)?.input?.(field));
  });

  listenForHolds(run);
  setInterval(tick, 200);
  addEventListener("visibilitychange", tick);
}

/** Covers the spot for a moment: a second tap would land on whatever is drawn there next. @param {MouseEvent} tap */
function shield({ clientX, clientY }) {
  const cover = document.body.appendChild(document.createElement("div"));
  cover.className = "shield";
  cover.style.translate = `${clientX}px ${clientY}px`;
  setTimeout(() => cover.remove(), DOUBLE_TAP);
}

/** @param {(handler: () => unknown) => void} run */
function listenForHolds(run) {
  /** @type {((held: boolean) => unknown) | undefined} */
  let holding;
  const release = () => {
    const hold = holding;
    holding = undefined;
    run(() => hold?.(false));
  };
  /** @param {Event} event */
  const press = (event) => {
    const element = /** @type {Element} */ (event.target).closest?.("[data-hold]");
    if (!element || holding) return;
    holding = handlers.get(element)?.hold;
    run(() => holding?.(true));
  };
  addEventListener("pointerdown", press);
  addEventListener("keydown", (event) => [" ", "Enter"].includes(event.key) && press(event));
  for (const type of ["pointerup", "pointercancel", "keyup", "blur", "visibilitychange"]) {
    addEventListener(type, release);
  }
  addEventListener("contextmenu", (event) => holding && event.preventDefault());
}

function tick() {
  for (const element of document.querySelectorAll("[data-tick]")) {
    const text = handlers.get(element)?.tick?.() ?? "";
    if (element.textContent !== text) element.textContent = text;
  }
}
