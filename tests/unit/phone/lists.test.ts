import { deepStrictEqual as same } from "node:assert/strict";
import {
  answered,
  candidates,
  entriesOf,
  replaced,
  unnamed,
} from "../../../static/features/guests/checking.ts";
import { newId, newToken } from "../../../static/core/util/random.ts";
import { matched } from "../../../static/features/guests/matching.ts";
import { split } from "../../../static/features/guests/splitting.ts";
import { isPlainList } from "../../../static/features/guests/typed_names.ts";
import { couplesProposed } from "../../../static/play/spouses.ts";
import MATCHING from "../../data/guest_matching.json" with { type: "json" };
import NAMES from "../../data/guest_names.json" with { type: "json" };
import { Party } from "../../support/deno/party.ts";

const read = (text, column) => split(text, (cell) => cell.trim(), column);
const names = (text, column) => read(text, column).lines.filter((l) => !l.flag).map((l) => l.name);
const previewOf = (lines, more = {}) => ({
  reading: { lines: lines.map((line) => ({ flag: "", note: "", ...line })) },
  batch: "batch",
  edits: {},
  meanings: [],
  ...more,
});
const guestsOf = (...guests) => {
  const party = new Party(0);
  for (const guest of guests) party.write({ kind: "guest", token: newToken(), ...guest });
  return party.evening.guests;
};
const ticked = (preview, guests = guestsOf()) =>
  candidates(preview, guests).all.filter((one) => one.ticked);

const REPLIES = [{ text: "Oui", meaning: "yes" }, { text: "Non", meaning: "no" }];

/** Reads "Ana=Oui" and the like into the party, after the host's `edit`. Returns the entries. */
function apply(party, lines, edit = () => ({})) {
  const read = lines.map((line) =>
    line.name ? line : { name: line.split("=")[0], reply: line.split("=")[1] }
  );
  const [preview, { guests }] = [previewOf(read, { batch: newId() }), party.evening];
  preview.reading.replies = read.some(({ reply }) => reply) ? REPLIES : [];
  preview.edits = edit(candidates(preview, guests).all);
  const entries = entriesOf(candidates(preview, guests).all, guests, newToken);
  party.write(...entries);
  return entries;
}

const statuses = ({ evening }) =>
  [...evening.guests.values()].map(({ name, status }) => `${name} ${status}`);

Deno.test("alone, the phone splits lines and commas", () => {
  same(names("Ana, Ben ; Cléo"), ["Ana", "Ben", "Cléo"]);
  same(names("Invités :\n- Ana, Ben\n2. Cléo\r\n\nDan"), ["Ana", "Ben", "Cléo", "Dan"]);
});

Deno.test("alone, the phone asks which column has the names", () => {
  for (const text of ["Ana\tYes", "Ana\tYes\nBen\tNo", "Ana,Yes\nBen,No", "Ana; Yes\nBen; No"]) {
    same([read(text).layout, read(text).lines], [null, []]);
    same(names(text, "1")[0], "Ana");
  }
  same(names("Nom\tPrénom\nRoux\tAna\n\tBen", "2+1"), ["Ana Roux", "Ben"]);
  same(read("Ana\tYes\n\tNo", "1").lines[1], { name: "No", flag: "doubtful", note: "" });
});

Deno.test("each guest who is there stands for one name of the list", () => {
  const preview = previewOf([{ name: "Chloé" }, { name: "Chloé" }, { name: "Hugo" }]);
  const there = guestsOf({ name: "chloe" }, { id: "batch2x0", name: "Hugo" });
  same(ticked(preview, there).map(({ id }) => id), ["batch1x0", "batch2x0"]);
});

Deno.test("a list that does not fit in the evening starts unticked", () => {
  const lines = Array.from({ length: 200 }, (_, n) => ({ name: `Ana ${n}` }));
  same(ticked(previewOf(lines)).length, 200);
  same(ticked(previewOf(lines), guestsOf({ name: "Hugo" })).length, 0);
});

Deno.test("a split line keeps its reply, whose meaning the host can change", () => {
  const preview = previewOf([{ name: "Ana Ben", reply: "Bof", extra: 1 }], {
    meanings: [["Bof", "no"]],
  });
  const [one] = ticked(preview);
  preview.edits = replaced(preview, one, [{ name: "Ana" }, { name: "Ben", absent: false }]);
  const entries = entriesOf(ticked(preview), guestsOf(), () => "token");
  same(entries.map((entry) => entry.name ?? entry.status ?? entry.kind), [
    "Ana",
    "absent",
    "Ben",
    "present",
    "married",
  ]);
  same(ticked(preview).map(unnamed), [1, 0]);
});

Deno.test("a name that cannot be stored is never ticked, until it is mended", () => {
  const preview = previewOf([{ name: "x".repeat(61) }, { name: "Chlo�", flag: "unfit" }]);
  same(ticked({ ...preview, all: true }), []);
  preview.edits = replaced(preview, candidates(preview, guestsOf()).all[1], [{ name: "Chloé" }]);
  same(ticked(preview).map(({ name }) => name), ["Chloé"]);
});

Deno.test("alone, the phone doubts the same names as the laptop", () => {
  same(names(NAMES.sure.join("\n")), NAMES.sure);
  const { lines } = read(Object.keys(NAMES.doubted).join("\n"));
  same(Object.fromEntries(lines.map(({ name, likely }) => [name, likely])), NAMES.doubted);
  same(["Hugo\nMme", "Hugo\nJ", "Hugo\nInès et"].filter(isPlainList), []);
});

Deno.test("alone, the phone asks what a note means if it may be a reply", () => {
  const { lines, replies } = read("Odile (non)\nNoé - pas dispo\nChloé (travail)");
  same(lines.map(({ name }) => name), ["Odile", "Noé", "Chloé (travail)"]);
  same(replies.map(({ text, meaning }) => [text, meaning]), [["non", ""], ["pas dispo", ""]]);
});

Deno.test("a name stands for the same guest as it does in the terminal", () => {
  for (const [title, { guests, list, matched: expected }] of Object.entries(MATCHING)) {
    const party = new Party(0);
    const ids = guests.map(({ names: [name, ...later], removed }) => {
      const guest = party.write({ kind: "guest", name, token: newToken() });
      for (const name of later) party.write({ kind: "rename", guest, name });
      if (removed) party.write({ kind: "status", guest, status: "removed" });
      return guest;
    });
    const found = matched(list, party.evening.guests, [...party.evening.guests.values()]);
    same(found.map((guest) => (guest ? ids.indexOf(guest.id) : null)), expected, title);
  }
});

Deno.test("a list that is read again brings replies up to date, once", () => {
  const party = new Party(0);
  apply(party, ["Ana=Oui", "Ben=Non"]);
  const later = ["Cléo=Non", "Ben=Oui", "Ana=Non"];
  apply(party, later);
  same(statuses(party), ["Ana absent", "Ben present", "Cléo absent"]);
  same([apply(party, later), apply(party, ["Ana", "Ben", "Cléo"])], [[], []]);
});

Deno.test("what the host set by hand stays, until they tick it", () => {
  const [party, list] = [new Party(0), ["Ana=Oui", "Ben=Non", "Cléo=Oui", "Dan=Non"]];
  apply(party, list, (all) => ({ [all[3].key]: [{ name: "Dan", absent: false }] }));
  const ids = [...party.evening.guests.keys()];
  ["removed", "present", "absent"].forEach((status, index) =>
    party.write({ kind: "status", guest: ids[index], status })
  );
  same(apply(party, list), []);
  const tickAll = (all) =>
    Object.fromEntries(all.map(({ key, name }) => [key, [{ name, applied: true }]]));
  apply(party, list, tickAll);
  same(statuses(party), ["Ana present", "Ben absent", "Cléo present", "Dan absent"]);
  same(apply(party, list, tickAll), []);
});

Deno.test("somebody whom the host left out stays out when the list is read again", () => {
  const [party, list] = [new Party(0), ["Ana=Oui", "Ben=Oui"]];
  apply(party, list, ([, ben]) => ({ [ben.key]: [{ name: "Ben", ticked: false }] }));
  apply(party, [...list, "Cléo=Oui"]);
  same(party.evening.listed().map(({ name }) => name), ["Ana", "Cléo"]);
  apply(party, list, ([, ben]) => ({ [ben.key]: [{ name: "Ben", applied: true }] }));
  same(statuses(party), ["Ben present", "Ana present", "Cléo present"]);
});

Deno.test("a doubted line adds nobody until it is answered, and is then remembered", () => {
  const party = new Party(0);
  const line = { name: "Invité 1", flag: "unsure", likely: [], reply: "Oui" };
  same(apply(party, [line]), []);
  apply(party, [line], ([one]) => answered(one, ["Hans", "Greta"]));
  apply(party, [{ ...line, reply: "Non" }]);
  same(statuses(party), ["Hans absent", "Greta absent"]);
});

Deno.test("a list's couples are proposed among those who play, and marry nobody", () => {
  const party = new Party(0);
  const list = ["Ana", "Ben", "Cléo", "Dan", "Eva", "Hugo"]
    .map((name, index) => ({ name, couple: index % 2 === 1 }));
  apply(party, list);
  same(apply(party, list), []);
  const { evening } = party;
  const [a, b, c, d, e, f] = evening.guests.keys();
  same([evening.guests.married.size, couplesProposed(evening, [a, b, c, d, e, f]).length], [0, 3]);
  same(couplesProposed(evening, [a, b, c, e]), [[a, b]]);
  party.write({ kind: "apart", guests: [a, b], apart: true });
  party.write({ kind: "married", guests: [d, e], married: true });
  same(couplesProposed(evening, [a, b, c, d, e, f]), []);
});
