// A new address is a new origin, with empty storage. The logs go there in the link's fragment,
// which is never sent over the network.

import { Fields } from "../../core/rules/fields.ts";
import type { Log } from "../../core/store/log.ts";
import { type Belongings, packed, unpacked } from "../../core/store/transfer.ts";
import type { Phone } from "../../ui/frame/phone.ts";
import { language, t } from "../../ui/language.ts";
import { complain } from "../../ui/messages.ts";

const LONGEST = 1_500_000; // Chrome takes addresses of 2 MB.

export interface Luggage extends Belongings {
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
  const luggage = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (luggage.length <= LONGEST) location.assign(`${address}#/arrive?${luggage}`);
  else complain(t("This is too much for a link. Save it to a file instead."));
}

export async function unpack(luggage: string): Promise<Luggage> {
  const bytes = Uint8Array.from(atob(luggage), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { json } = new Fields(await new Response(stream).json());
  return {
    ...unpacked(json),
    phoneId: String(json.phone),
    language: String(json.language),
  };
}
