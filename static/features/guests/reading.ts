// Has a pasted list or a file read, and opens its preview.

import { Malformed } from "../../core/rules/fields.ts";
import type { Log } from "../../core/store/log.ts";
import type { Laptop } from "../../core/sync/sync.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { newId } from "../../core/util/random.ts";
import { needsTheLaptop } from "../../ui/frame/laptop.tsx";
import { tidy } from "../../ui/frame/names.ts";
import { complain } from "../../ui/messages.ts";
import { draft, go, path, revise } from "../../ui/router.ts";
import type { Choice, Preview, Reading } from "./checking.ts";
import { split } from "./splitting.ts";

const MEGABYTE = 2 ** 20;
const CHOICES: Choice[] = ["encoding", "sheet", "column", "partners", "replies"];
/** Contacts with photos are too large to keep in the history. */
let large: Blob | undefined;

async function ask(
  laptop: Laptop,
  list: Blob,
  choices: Preview["choices"] = {},
  timeout = 30_000 + list.size / 200,
): Promise<Reading | null> {
  const { body, error } = await laptop.call<Reading>(
    "POST",
    `guest-lists?${new URLSearchParams(choices)}`,
    { body: list, timeout: Math.round(timeout) },
  );
  if (error) complain(error.message);
  return body;
}

/** Null if it was refused. It is the phone's own reading if the laptop does not answer. */
export async function readText(laptop: Laptop, text: string): Promise<Read | null> {
  const here = () => ({ reading: split(text, tidy), source: text });
  if (laptop.link !== "online") return here();
  const source = new TextEncoder().encode(text);
  return await ask(laptop, new Blob([source]), {}, 4000 + text.length / 20)
    .then((reading) => reading && { reading, source }, here);
}

type Read = Pick<Preview, "reading" | "source">;

export async function previewFile(laptop: Laptop, log: Log, file: File): Promise<void> {
  if (laptop.link !== "online") return needsTheLaptop();
  const limit = /BEGIN:VCARD/i.test((await file.slice(0, 400).text()).replaceAll("\0", ""))
    ? 20
    : 1;
  if (file.size > limit * MEGABYTE) throw new Malformed("too_large", { limit });
  const from = path();
  const reading = await ask(laptop, file);
  large = file.size > MEGABYTE ? file : undefined;
  const source = large ? undefined : new Uint8Array(await file.arrayBuffer());
  if (reading && path() === from) show(log, { reading, source });
}

export function show(log: Log, read: Read, open = go): void {
  const here = toEvening(log, "import");
  if (path() === here) return;
  open<Preview>(here, { ...read, choices: {}, batch: newId(), edits: {}, meanings: [] });
}

/** Reads it again. Another sheet has other columns, so the choices after this one are dropped. */
export async function choose(laptop: Laptop, preview: Preview, name: Choice, key: string) {
  const { source, batch } = preview;
  const dropped = name === "partners" ? [] : CHOICES.slice(CHOICES.indexOf(name));
  const kept = Object.entries(preview.choices).filter(([each]) =>
    !dropped.includes(each as Choice)
  );
  const choices = { ...Object.fromEntries(kept), [name]: key };
  if (typeof source === "string") {
    return revise<Preview>({ reading: split(source, tidy, key), choices });
  }
  const reading = await ask(laptop, new Blob([source ?? large ?? ""]), choices);
  if (reading && draft<Preview>().batch === batch) revise<Preview>({ reading, choices });
}
