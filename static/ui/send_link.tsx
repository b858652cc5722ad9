// Hands a link or a text to a messaging app, or else to the clipboard.

import { Button } from "./button.tsx";
import { t } from "./language.ts";
import { complain, toast } from "./messages.ts";

/** Opens the share sheet, which a browser allows only just after a tap. */
export async function offer(data: ShareData): Promise<"sent" | "closed" | "refused"> {
  try {
    await navigator.share(data);
    return "sent";
  } catch (error) {
    const name = error instanceof DOMException && error.name;
    // The second is a double tap: the sheet is open already.
    return name === "AbortError" || name === "InvalidStateError" ? "closed" : "refused";
  }
}

/** Plain HTTP has no clipboard API, but a selection can still be copied. */
function copyAsSelection(text: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  Object.assign(field, { value: text, readOnly: true, className: "off-screen-copy" });
  (focused?.closest("dialog") ?? document.body).append(field);
  field.select();
  field.setSelectionRange(0, text.length); // For iOS.
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

export async function copy(
  text: string,
  otherwise = t("Hold a finger on the text to copy it."),
): Promise<void> {
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(text).then(() => true, () => copyAsSelection(text))
    : copyAsSelection(text);
  if (copied) toast(t("Copied. Paste it in a message."));
  else complain(otherwise);
}

/** False if the host thought better of it. */
export async function sendLink(url: string, text?: string): Promise<boolean> {
  const outcome = "share" in navigator ? await offer({ url, text }) : "refused";
  const message = [text, url].filter(Boolean).join(" ");
  if (outcome === "refused") {
    await copy(message, t("Copy this link by hand: {link}", { link: url }));
  }
  return outcome !== "closed";
}

export function SendLink({ link, label }: { link: string; label: string }) {
  return <Button icon="arrow" onTap={() => sendLink(link)}>{label}</Button>;
}
