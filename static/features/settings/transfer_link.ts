// A new address is a new origin, with empty storage. The logs go there in the link's fragment,
// which is never sent over the network.

import { Fields } from "../../core/rules/fields.ts";
import type { Log } from "../../core/store/log.ts";
import type { Preferences } from "../../core/store/preferences.ts";
import { packed, type Transfer, unpacked } from "../../core/store/transfer.ts";
import { Unreachable } from "../../core/sync/transport.ts";
import type { Phone } from "../../ui/frame/phone.ts";
import { language, t } from "../../ui/language.ts";

const LONGEST = 1_500_000; // Chrome takes addresses of 2 MB.

export interface Arrival extends Transfer {
  phoneId: string;
  language: string;
  /** Only from `moveTo`. */
  move?: Move;
}

interface Move {
  /** The laptop trades it for this device's cookie, once. */
  key: string;
  preferences: Record<string, string>;
  screen: string;
  /** A print sheet to open from that screen. */
  sheet?: string;
}

/** To another address of the laptop that it reaches now, as the same device and with no tap. */
export async function moveTo(
  phone: Phone,
  origin: string,
  screen: string,
  sheet?: string,
): Promise<void> {
  const { laptop, store, preferences } = phone;
  if (document.body.inert) return; // It is leaving already.
  // A tap made while the next page loads would be left behind.
  const freeze = (frozen: boolean) => void (document.body.inert = frozen);
  freeze(true);
  addEventListener("pageshow", () => freeze(false), { once: true });
  try {
    await laptop.sync();
    const { body, error } = await laptop.call<{ key: string }>("POST", "moves");
    if (!body) throw new Unreachable("failing", error?.message);
    // The laptop has the others, and will hand them to the new address.
    const logs = store.kept().filter(({ id, outbox }) =>
      outbox.length || !(id in laptop.summary.evenings)
    );
    const move = { key: body.key, preferences: allOf(preferences), screen, sheet };
    location.replace(await linkTo(`${origin}/`, phone, logs, move));
  } catch (error) {
    freeze(false);
    throw error;
  }
}

function allOf(preferences: Preferences): Record<string, string> {
  const names = ["phone"];
  try {
    names.push(...Object.keys(localStorage).map((name) => name.replace("temoin.", "")));
  } catch {
    // Storage is blocked.
  }
  return Object.fromEntries(names.map((name) => [name, preferences.recall(name) ?? ""]));
}

/** To an address that was typed, where the phone has to pair again. */
export async function carryTo(address: string, phone: Phone, logs: Log[]): Promise<void> {
  location.assign(await linkTo(address, phone, logs));
}

async function linkTo(address: string, { store, preferences }: Phone, logs: Log[], move?: Move) {
  const json = JSON.stringify({
    ...packed(store, logs),
    phone: preferences.phoneId,
    language,
    move,
  });
  const zipped = new Blob([json]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const transfer = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (transfer.length <= LONGEST) return `${address}#/arrive?${transfer}`;
  throw new Unreachable("failing", t("This is too much for a link. Save it to a file instead."));
}

export async function unpack(transfer: string): Promise<Arrival> {
  const bytes = Uint8Array.from(atob(transfer), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { json } = new Fields(await new Response(stream).json());
  return {
    ...unpacked(json),
    phoneId: String(json.phone),
    language: String(json.language),
    move: json.move as Move | undefined, // Believed only once the laptop has taken its key.
  };
}
