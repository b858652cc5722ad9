// A list as it was read, and what the host has changed in it.

import type { Draft } from "../../core/evening/kinds.ts";
import { MAX_GUESTS, newName } from "../../core/evening/entry.ts";
import type { Guest } from "../../core/evening/guests.ts";
import { attempt, Refusal } from "../../core/rules/fields.ts";

export type Meaning = "yes" | "no" | "pending";
export type Choice = "encoding" | "sheet" | "column" | "partners" | "replies";

export interface Option {
  key: string;
  heading: string;
  sample: string;
}

export interface PreviewLine {
  name: string;
  flag: string;
  note: string;
  reply?: string;
  aside?: string;
  /** How many come with this guest, unnamed. */
  extra?: number;
  child?: boolean;
}

/** `docs/api.md` describes it. */
export interface Reading {
  layouts: Option[];
  layout: string | null;
  lines: PreviewLine[];
  remarks: string[];
  headings?: string;
  settings?: Partial<Record<Choice, { options: Option[]; chosen: string[] }>>;
  replies?: { text: string; meaning: Meaning | ""; count: number }[];
  doubts?: string[];
}

/** What the host has said of one person. A line becomes several when it is split. */
export interface Edit {
  name: string;
  ticked?: boolean;
  absent?: boolean;
  /** A "+1". */
  brought?: boolean;
}

export interface Preview {
  reading: Reading;
  /** What was read, to read it again another way. A text was read by the phone. */
  source?: Uint8Array<ArrayBuffer> | string;
  choices: Partial<Record<Choice, string>>;
  /** Ids are made from it, so a second tap on Add adds nobody. */
  batch: string;
  /** By a line's key, so that they outlast a change of columns. */
  edits: Record<string, Edit[]>;
  meanings: [reply: string, meaning: Meaning][];
  /** After "Tick all" or "Untick all". */
  all?: boolean;
}

export interface Candidate extends Required<Edit> {
  id: string;
  line: PreviewLine;
  key: string;
  /** Its place among the `edits` of its line. */
  part: number;
  edits: Edit[];
  /** The reader or the host took it for a person. */
  listed: boolean;
  known: boolean;
  fault: Refusal | null;
}

const GUESTS = ["", "declined", "duplicate", "unfit"];
const bare = (name: string) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function meaningOf({ reading, meanings }: Preview, reply = ""): Meaning | "" {
  return meanings.find(([text]) => text === reply)?.[1] ??
    reading.replies?.find(({ text }) => text === reply)?.meaning ?? "pending";
}

/** Each guest who is there already stands for one of the list, so two Chloés stay two. */
export function candidates(preview: Preview, guests: Guest[]) {
  const { reading: { headings, lines }, batch } = preview;
  const before = guests.filter(({ id }) => !id.startsWith(batch));
  const there = new Map<string, number>();
  const seen = new Map<string, number>();
  const count = (counts: Map<string, number>, key: string, by: number) =>
    counts.set(key, (counts.get(key) ?? 0) + by).get(key)!;
  for (const { name } of before) count(there, bare(name), 1);
  const top = headings ? [{ name: headings, flag: "headings", note: "" }] : [];
  const found = [...top, ...lines].flatMap((line: PreviewLine, index) => {
    const key = `${count(seen, line.name, 1)} ${line.name}`;
    const edits = preview.edits[key] ?? [{ name: line.name }];
    return edits.map((edit, part) => {
      const checked = attempt(() => newName(edit.name));
      const listed = GUESTS.includes(line.flag) || Boolean(edit.brought);
      const known = count(there, bare(edit.name), listed ? -1 : 0) >= 0 && listed;
      const fault = checked instanceof Refusal ? checked : null;
      const unfit = Boolean(fault) || (line.flag === "unfit" && edit.name === line.name);
      const id = `${batch}${index}x${part}`;
      return { edit, unfit, one: { id, line, key, part, edits, listed, known, fault } };
    });
  });
  const room = MAX_GUESTS - before.length;
  const crowded = found.filter(({ one }) => one.listed && !one.known).length > room;
  const all = found.map(({ edit, unfit, one }): Candidate => ({
    ...one,
    name: edit.name,
    brought: Boolean(edit.brought),
    ticked: !unfit && (edit.ticked ?? (one.listed && !one.known && (preview.all ?? !crowded))),
    absent: edit.absent ?? meaningOf(preview, one.line.reply) === "no",
  }));
  return { all, room, crowded };
}

/** The edits of the preview, with these in the place of one candidate. */
export function replaced({ edits }: Preview, one: Candidate, by: Edit[]): Preview["edits"] {
  const parts = [...one.edits];
  parts.splice(one.part, 1, ...by);
  return { ...edits, [one.key]: parts };
}

/** How many of a line's "+1" are still to be added. It is said beside the line's first name. */
export function unnamed({ line, edits, part }: Candidate): number {
  return part ? 0 : Math.max(0, (line.extra ?? 0) - edits.filter((edit) => edit.brought).length);
}

export function entriesOf(ticked: Candidate[], newToken: () => string): Draft[] {
  return ticked.flatMap(({ id, name, absent, brought, line }): Draft[] => [
    { id, kind: "guest", name, token: newToken() },
    ...(absent ? [{ id: `${id}a`, kind: "status", guest: id, status: "absent" } as const] : []),
    ...(line.child && !brought
      ? [{ id: `${id}c`, kind: "child", guest: id, child: true } as const]
      : []),
  ]);
}
