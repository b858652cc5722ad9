// With the laptop off, the phone only splits lines, commas and tabs. The host picks the column.

import type { Option, PreviewLine, Reading } from "./checking.ts";
import { isOneName, likeliest } from "./doubts.ts";

const BULLET = /^\s*([-*–]\s|•|\d+[.)]\s)/;
const HEADING = /:$|^((first |last )?names?|(pré)?noms?)( ((last )?name|(pré)?nom))?$/i;
/** A note that may be a reply. The phone asks what it means. */
const REPLY = /^(.+?) (?:\(|[-–] )((?:.* )?(?:oui|non|yes|no|not|pas|absente?|can['’]t)\b.*?)\)?$/i;

export function split(text: string, tidy: (text: string) => string, column?: string): Reading {
  const typed = text.split(/[\r\n\u2028]+/).map((line) => line.replace(BULLET, ""));
  const tabbed = typed.some((line) => /\S\s*\t\s*\S/.test(line));
  const rows = typed.map((line) => line.split(tabbed ? "\t" : /[,;]/).map(tidy))
    .filter((row) => row.some(Boolean));
  const width = Math.min(12, rows.reduce((most, row) => Math.max(most, row.length), 0));
  const filled = [...Array(width).keys()].filter((at) => rows.some((row) => row[at]));
  const parted = rows.filter((row) => row.filter(Boolean).length > 1);
  const ruled = filled.length > 1 && (tabbed || parted.length > Math.max(1, rows.length / 2));
  const [a, b] = filled.map((at) => at + 1);
  const keys = ruled ? [...filled.map((at) => `${at + 1}`), `${a}+${b}`, `${b}+${a}`, "all"] : [];
  const layouts = keys.map((key): Option => {
    const names = rows.slice(0, 3).flatMap((row) => namesIn(row, key)).filter(Boolean);
    return { key, heading: "", sample: names.slice(0, 3).join(", ") };
  }).filter(({ sample }) => sample);
  const layout = column ?? (ruled ? null : "all");
  if (!layout) return { layouts, layout, lines: [], remarks: [], doubts: ["column"] };
  const likely = likeliest(rows.flatMap((row) => namesIn(row, layout)));
  const lines = rows.flatMap((row) =>
    namesIn(row, layout).map((text): PreviewLine => {
      if (!text || HEADING.test(text)) {
        return { name: text || row.join(" ").trim(), flag: "doubtful", note: "" };
      }
      const [, name = text, reply] = REPLY.exec(text.slice(0, 200)) ?? [];
      const line = { name, flag: "", note: "", ...(reply && { reply }) };
      return isOneName(name) ? line : { ...line, flag: "unsure", likely: likely(name) };
    })
  );
  const counts = new Map<string, number>();
  for (const { reply } of lines) if (reply) counts.set(reply, (counts.get(reply) ?? 0) + 1);
  const replies = [...counts].map(([text, count]) => ({ text, meaning: "" as const, count }));
  return { layouts, layout, lines, remarks: [], replies };
}

function namesIn(row: string[], key: string): string[] {
  if (key === "all") return row.filter(Boolean);
  return [key.split("+").map((number) => row[+number - 1] ?? "").join(" ").trim()];
}
