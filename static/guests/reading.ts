// Reads a pasted list or a file, and opens its preview.

import { newId } from "../base/chance.ts";
import { newName } from "../evening/entry.ts";
import { needsTheLaptop } from "../frame/laptop.tsx";
import { tidy } from "../frame/names.ts";
import { attempt, Malformed, Refusal } from "../games/fields.ts";
import type { Log } from "../store/log.ts";
import type { Laptop } from "../sync/sync.ts";
import { explain, t } from "../ui/language.ts";
import { complain } from "../ui/messages.ts";
import { go, path, replace } from "../ui/router.ts";

interface Name {
  name: string;
  flag: string;
  note: string;
}

interface Reading {
  layouts: { key: string; heading: string; sample: string }[];
  /** Null if the name column is ambiguous. */
  layout: string | null;
  lines: Name[];
  remarks: string[];
  /** What was read, to read it again another way. */
  source?: Uint8Array<ArrayBuffer>;
}

export interface Preview extends Reading {
  /** Each has its id already, so a second tap on Add adds nobody. */
  lines: (Name & { id: string })[];
  ticked: string[];
}

async function askTheLaptop(
  laptop: Laptop,
  list: Blob,
  layout = "",
  patience = 15_000,
): Promise<Reading | null> {
  if (list.size > 2 ** 20) throw new Malformed("too_large", { limit: 1 });
  const query = layout && `?column=${encodeURIComponent(layout)}`;
  const { body, error } = await laptop.call<Reading>("POST", `guest-lists${query}`, {
    body: list,
    patience,
  });
  if (error) complain(error.message);
  if (!body || body.layouts.length < 2) return body;
  return { ...body, source: new Uint8Array(await list.arrayBuffer()) };
}

/** With the laptop off: a name a line, or one line with commas. */
export function readHere(text: string): Reading {
  const typed = text.split(/[\r\n\u2028]+/).filter((line) => line.trim());
  const items = typed.length === 1 ? typed[0].split(/[,;]/) : typed;
  const lines = items.flatMap((item) => {
    const cells = item.split("\t").filter((cell, _, all) => all.length < 2 || !/[\d@]/.test(cell));
    const name = tidy(cells.join(" ").replace(/^\s*([-*–]\s|•|\d+[.)]\s)/, ""));
    if (!name) return [];
    const checked = attempt(() => newName(name));
    if (checked instanceof Refusal) return { name, flag: "unfit", note: explain(checked) };
    const heading = /:$|^(first |last )?names?\b|^(pré)?noms?\b/i.test(name);
    return { name, flag: heading ? "doubtful" : "", note: heading ? t("Not a name?") : "" };
  });
  return { layouts: [], layout: "", lines, remarks: [] };
}

export async function previewText(laptop: Laptop, log: Log, text: string): Promise<void> {
  const asked = laptop.link === "online" && askTheLaptop(laptop, new Blob([text]), "", 2000);
  show(log, asked ? await asked.catch(() => readHere(text)) : readHere(text));
}

export async function previewFile(laptop: Laptop, log: Log, file: File): Promise<void> {
  if (laptop.link === "online") show(log, await askTheLaptop(laptop, file));
  else needsTheLaptop();
}

export async function readAgain(
  laptop: Laptop,
  log: Log,
  source: BlobPart,
  layout: string,
): Promise<void> {
  show(log, await askTheLaptop(laptop, new Blob([source]), layout), replace);
}

function show(log: Log, reading: Reading | null, open = go): void {
  const here = `/e/${log.id}/import`;
  if (!reading || (open === go && path() === here)) return;
  const known = new Set(log.evening.listed().map((guest) => guest.name.toLowerCase()));
  const lines = reading.lines.map((line) => {
    const twice = known.has(line.name.toLowerCase());
    return {
      ...line,
      ...(twice && { flag: "known", note: t("Already on the list") }),
      id: newId(),
    };
  });
  const ticked = lines.filter(({ flag }) => ["", "declined", "duplicate"].includes(flag));
  open<Preview>(here, { ...reading, lines, ticked: ticked.map(({ id }) => id) });
}
