// A new address is a new origin, with empty storage. The logs go there in the link's fragment,
// which is never sent over the network.

import { Fields } from "../../core/rules/fields.ts";
import type { Log } from "../../core/store/log.ts";
import { packed, type Transfer, unpacked } from "../../core/store/transfer.ts";
import type { Phone } from "../../ui/frame/phone.ts";
import { language, t } from "../../ui/language.ts";
import { complain } from "../../ui/messages.ts";

const LONGEST = 1_500_000; // Chrome takes addresses of 2 MB.

export interface Arrival extends Transfer {
  phoneId: string;
  language: string;
}

export async function carryTo(
  address: string,
  { store, preferences }: Phone,
  logs: Log[],
): Promise<void> {
  const json = JSON.stringify({ ...packed(store, logs), phone: preferences.phoneId, language });
  const zipped = new Blob([json]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const transfer = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (transfer.length <= LONGEST) location.assign(`${address}#/arrive?${transfer}`);
  else complain(t("This is too much for a link. Save it to a file instead."));
}

export async function unpack(transfer: string): Promise<Arrival> {
  const bytes = Uint8Array.from(atob(transfer), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { json } = new Fields(await new Response(stream).json());
  return {
    ...unpacked(json),
    phoneId: String(json.phone),
    language: String(json.language),
  };
}
