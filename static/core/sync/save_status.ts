// How safe this phone's entries are, for the line under every title.

import type { Store } from "../store/store.ts";
import type { Laptop } from "./sync.ts";

export interface SaveStatus {
  state: "orphan" | "alone" | "unpaired" | "waiting" | "undecided" | "deleting" | "away" | "saved";
  /** Entries that will go as soon as they can. */
  waiting: number;
}

/** `evening` is the one on screen, if any. */
export function safetyOf(store: Store, laptop: Laptop, evening = ""): SaveStatus {
  const log = store.logs.get(evening);
  const sent = store.living().filter((each) => !laptop.leavesOut(each) || laptop.link !== "online");
  const waiting = sent.reduce((sum, log) => sum + log.waiting().length, 0);
  const states: [SaveStatus["state"], boolean][] = [
    ["orphan", log?.header.deleted === "elsewhere"],
    ["unpaired", !laptop.isPaired],
    ["alone", laptop.link === "online" && Boolean(log && laptop.leavesOut(log))],
    ["waiting", waiting > 0],
    ["undecided", store.kept().some((log) => log.outbox.length || log.header.deleted)],
    ["deleting", store.deletions().length > 0],
    ["away", laptop.link === "offline"],
  ];
  return { state: states.find(([, holds]) => holds)?.[0] ?? "saved", waiting };
}
