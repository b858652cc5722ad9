// What the app says over a screen: a passing message, or one of its two "are you sure?".

import { view } from "./view.js";

let timeout = 0;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text @param {{problem?: boolean, undo?: () => unknown}} options */
export function toast(text, { problem = false, undo } = {}) {
  const root = { role: problem ? "alert" : null, class: problem && "problem" };
  element("toast").replaceChildren(
    view("toast-message", { root, text, undo: undo && { tap: undo } }),
  );
  clearTimeout(timeout);
  timeout = setTimeout(dismissToast, problem || undo ? 8000 : 4000);
}

function dismissToast() {
  element("toast").replaceChildren();
}

// The next tap shows that the organiser has moved on.
addEventListener("click", dismissToast, { capture: true });

/** For screen readers, which would not notice that the screen changed. @param {string} text */
export function say(text) {
  if (element("said").textContent !== text) element("said").textContent = text;
}

/**
 * Only for what cannot be taken back: a reveal, and deleting an evening.
 * @param {string} title @param {string} text @param {string} yes
 * @returns {Promise<boolean>}
 */
export function areYouSure(title, text, yes) {
  const dialog = /** @type {HTMLDialogElement} */ (view("are-you-sure", { title, text, yes }));
  const close = () => dialog.close();
  addEventListener("popstate", close, { once: true });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
