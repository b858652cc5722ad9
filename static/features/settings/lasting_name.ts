// The laptop's lasting name: whether this phone reaches it, and moving there if it does.

import { Unreachable } from "../../core/sync/transport.ts";
import { answers } from "../../platform/network.ts";
import type { Phone } from "../../ui/frame/phone.ts";
import { path } from "../../ui/router.ts";
import { moveTo } from "./transfer_link.ts";

/** The preference of a phone that was carried to this address by hand, where the name failed. */
export const STAYS = "stays";
const RETRY = 30_000;

/** A screen has asked to move, and will say where to. */
let asked = 0;

/** The name in this page's own scheme. Empty if it is off, or if trying it would prove nothing. */
function nameOrigin({ laptop: { summary: { name, secure } } }: Phone): string {
  const isLaptop = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const hasOwnCertificate = location.protocol === "https:" && !secure?.fingerprint;
  if (!name || isLaptop || hasOwnCertificate) return "";
  const url = new URL(location.origin);
  url.hostname = new URL(name).hostname;
  return url.origin;
}

/** An installed app would leave its own window. */
function canMoveTo(origin: string): boolean {
  return origin !== location.origin && !matchMedia("(display-mode: standalone)").matches;
}

/** Turns the name on. Returns its origin if this phone reaches it and can go there, else "". */
export async function nameToMoveTo(phone: Phone): Promise<string> {
  asked += 1;
  try {
    await phone.laptop.call("POST", "name");
    await phone.laptop.sync();
    const origin = nameOrigin(phone);
    return origin && canMoveTo(origin) && await answers(origin) ? origin : "";
  } finally {
    asked -= 1;
  }
}

/** Tries the name on each network. A host's phone moves to it, wherever it was turned on. */
export function followName(phone: Phone, isBusy: () => boolean): void {
  const { laptop, preferences } = phone;
  const wantsToMove = (origin: string) =>
    canMoveTo(origin) && laptop.isHost && !preferences.recall(STAYS) && !asked && !isBusy() &&
    !path().includes("/g/"); // Never in the middle of a game.
  let [tried, retryAt, isTrying] = ["", 0, false];

  laptop.synced.listen(async () => {
    const [origin, { address }] = [nameOrigin(phone), laptop.summary];
    if (!origin || origin === location.origin || isTrying) return;
    const isDue = Date.now() >= retryAt && (laptop.nameFails || wantsToMove(origin));
    if (address === tried && !isDue) return;
    isTrying = true;
    try {
      const works = await answers(origin);
      if (!(await laptop.sync())) return; // Out of range, which says nothing of the name.
      [tried, retryAt] = [address, works ? 0 : Date.now() + RETRY];
      laptop.setNameFails(!works);
      if (works && wantsToMove(origin)) await moveTo(phone, origin, path());
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      retryAt = Date.now() + RETRY;
    } finally {
      isTrying = false;
    }
  });
}
