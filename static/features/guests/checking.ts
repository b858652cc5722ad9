// A list as it was read, and what the host has changed in it.

import type { Draft } from "../../core/evening/kinds.ts";
import { MAX_GUESTS, newName } from "../../core/evening/entry.ts";
import type { Guest, Guests } from "../../core/evening/guests.ts";
import { attempt, Refusal } from "../../core/rules/fields.ts";
import { isGuest, keysOf, matched, remembered } from "./matching.ts";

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
  /** With the guest on the line above. */
  couple?: boolean;
  /** If it is doubted: whom it most likely names, if anyone. */
  likely?: string[];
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
  /** Its line was doubted or left out, and the host says that this is somebody. */
  taken?: boolean;
  /** Whether to change a guest who is there already. */
  applied?: boolean;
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

export interface Candidate extends Required<Omit<Edit, "applied" | "taken">> {
  id: string;
  line: PreviewLine;
  key: string;
  /** Its place among the `edits` of its line. */
  part: number;
  edits: Edit[];
  /** The reader or the host took it for a person. */
  listed: boolean;
  /** The host has yet to say who is on its line. */
  doubted: boolean;
  /** Who they are in the evening, if they are there already. */
  known?: Guest;
  /** What the list would change for them. One that undoes the host's own doing is `contrary`. */
  change?: "coming" | "declined" | "contrary";
  /** Whether `absent` is the host's word, against the list's. */
  overruled: boolean;
  /** The host left out somebody whom the list adds, so a later reading must not. */
  unwanted: boolean;
  fault: Refusal | null;
}

export function meaningOf({ reading, meanings }: Preview, reply = ""): Meaning | "" {
  return meanings.find(([text]) => text === reply)?.[1] ??
    reading.replies?.find(({ text }) => text === reply)?.meaning ?? "pending";
}

/** Each line's people: as the host has left them, now or at an earlier reading, or as read. */
function partsOf(preview: Preview, guests: Guests, before: Guest[]) {
  const { reading: { headings, lines }, batch } = preview;
  const top: PreviewLine[] = headings ? [{ name: headings, flag: "headings", note: "" }] : [];
  const keys = [...top.map(() => "headings"), ...keysOf(lines)];
  const earlier = [...top.map(() => []), ...remembered(lines, guests, before)];
  return [...top, ...lines].flatMap((line, index) => {
    const [key, made] = [keys[index], earlier[index]];
    const again = made.map((name, part): Edit => ({ name, brought: part > 0 && !!line.extra }));
    const edits = preview.edits[key] ?? (made.length ? again : [{ name: line.name }]);
    const doubted = Boolean(line.likely) && !preview.edits[key] && !made.length;
    return edits.map((edit, part) => {
      const checked = attempt(() => newName(edit.name));
      const fault = checked instanceof Refusal ? checked : null;
      const taken = edit.brought || made.length > 0 || edit.taken;
      const listed = isGuest(line) || line.flag === "unfit" || Boolean(taken);
      const id = `${batch}${index}x${part}`;
      return { id, line, key, part, edits, listed, doubted, fault, name: edit.name };
    });
  });
}

export function candidates(preview: Preview, guests: Guests) {
  const before = [...guests.values()].filter(({ id }) => !id.startsWith(preview.batch));
  const parts = partsOf(preview, guests, before);
  const listed = parts.filter((one) => one.listed);
  const found = matched(listed.map(({ name }) => name), guests, before);
  const knownAs = new Map(listed.map((one, index) => [one, found[index]]));
  const room = MAX_GUESTS - before.filter(({ status }) => status !== "removed").length;
  const crowded = found.filter((guest) => !guest).length > room;
  const all = parts.map((one): Candidate => {
    const [edit, known] = [one.edits[one.part], knownAs.get(one)];
    const declined = meaningOf(preview, one.line.reply) === "no";
    const absent = edit.absent ?? declined;
    const overruled = absent !== declined;
    // A list with no replies at all says nothing of who is coming.
    const speaks = overruled || Boolean(preview.reading.replies?.length);
    const differs = speaks && known?.status === (absent ? "present" : "absent");
    const contrary = known?.status === "removed" ||
      (differs && !overruled && guests.isSetByHand(known));
    const change = contrary ? "contrary" : !differs ? undefined : absent ? "declined" : "coming";
    const unfit = one.fault || (one.line.flag === "unfit" && one.name === one.line.name);
    const ticked = change
      ? edit.applied ?? !contrary
      : !unfit && (edit.ticked ?? (one.listed && !known && (preview.all ?? !crowded)));
    const brought = Boolean(edit.brought);
    const unwanted = one.listed && !(ticked || known || unfit || brought || crowded);
    return { ...one, known, change, absent, overruled, ticked, brought, unwanted };
  });
  return { all, room, crowded };
}

/** The edit that settles a doubted line on these names. */
export function answered({ key, name }: Candidate, names: string[]): Preview["edits"] {
  return { [key]: names.length ? names.map((name) => ({ name, taken: true })) : [{ name }] };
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

/** The id under which one of the list will be a guest, if they will be. */
function guestOf({ id, known, change, ticked }: Candidate): string | undefined {
  return ticked && !change ? id : known?.id;
}

function entriesOfOne(one: Candidate, newToken: () => string): Draft[] {
  const { id, name, key, edits, absent, overruled, brought, line } = one;
  const guest = guestOf(one) ?? id;
  const status: Draft = {
    id: `${id}a`,
    kind: "status",
    guest,
    status: absent ? "absent" : "present",
    listed: !overruled,
  };
  if (one.change) return [status];
  const asRead = isGuest(line) && edits.length === 1 && name === line.name;
  const added: Draft = {
    id,
    kind: "guest",
    name,
    token: newToken(),
    ...(!asRead && { written: key }),
  };
  if (one.unwanted) return [added, { id: status.id, kind: "status", guest, status: "removed" }];
  return [
    added,
    ...(absent || overruled ? [status] : []),
    ...(line.child && !brought
      ? [{ id: `${id}c`, kind: "child", guest, child: true } as const]
      : []),
  ];
}

export function entriesOf(all: Candidate[], guests: Guests, newToken: () => string): Draft[] {
  const couples = all.flatMap((one, index): Draft[] => {
    const { id, part, edits, line } = one;
    const isCouple = part ? edits.length === 2 && !line.child : line.couple;
    const [a, b] = isCouple ? [guestOf(all[index - 1]), guestOf(one)] : [];
    return a && b && !guests.proposed.has([a, b].sort().join(" "))
      ? [{ id: `${id}m`, kind: "married", guests: [a, b], married: false, proposed: true }]
      : [];
  });
  // Those who are left out come first, while there is room for them to pass through.
  const written = [...all.filter((one) => one.unwanted), ...all.filter((one) => one.ticked)];
  return [...written.flatMap((one) => entriesOfOne(one, newToken)), ...couples];
}
