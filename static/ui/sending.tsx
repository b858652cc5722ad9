// Hands a link to a messaging app, or else to the clipboard.

import { Button } from "./button.tsx";
import { t } from "./language.ts";
import { complain, toast } from "./messages.ts";

/** False if the host thought better of it. */
export async function sendLink(url: string, text?: string): Promise<boolean> {
  try {
    if (navigator.share) return await navigator.share({ url, text }).then(() => true);
    await navigator.clipboard.writeText([text, url].filter(Boolean).join(" "));
    toast(t("Copied. Paste it in a message."));
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return false;
    complain(t("Copy this link by hand: {link}", { link: url }));
  }
  return true;
}

export function SendLink({ link, label }: { link: string; label: string }) {
  return <Button icon="arrow" onTap={() => sendLink(link)}>{label}</Button>;
}
