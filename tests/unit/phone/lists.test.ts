import { deepStrictEqual as same } from "node:assert/strict";
import {
  candidates,
  entriesOf,
  replaced,
  unnamed,
} from "../../../static/features/guests/checking.ts";
import { split } from "../../../static/features/guests/splitting.ts";

const read = (text, column) => split(text, (cell) => cell.trim(), column);
const names = (text, column) => read(text, column).lines.filter((l) => !l.flag).map((l) => l.name);
const previewOf = (lines, more = {}) => ({
  reading: { lines: lines.map((line) => ({ flag: "", note: "", ...line })) },
  batch: "batch",
  edits: {},
  meanings: [],
  ...more,
});
const ticked = (preview, guests = []) =>
  candidates(preview, guests).all.filter((one) => one.ticked);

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
  const there = [{ id: "a", name: "chloe" }, { id: "batch2x0", name: "Hugo" }];
  same(ticked(preview, there).map(({ id }) => id), ["batch1x0", "batch2x0"]);
});

Deno.test("a list that does not fit in the evening starts unticked", () => {
  const lines = Array.from({ length: 200 }, (_, n) => ({ name: `Ana ${n}` }));
  same(ticked(previewOf(lines)).length, 200);
  same(ticked(previewOf(lines), [{ id: "a", name: "Hugo" }]).length, 0);
});

Deno.test("a split line keeps its reply, whose meaning the host can change", () => {
  const preview = previewOf([{ name: "Ana Ben", reply: "Bof", extra: 1 }], {
    meanings: [["Bof", "no"]],
  });
  const [one] = ticked(preview);
  preview.edits = replaced(preview, one, [{ name: "Ana" }, { name: "Ben", absent: false }]);
  const entries = entriesOf(ticked(preview), () => "token");
  same(entries.map((entry) => entry.name ?? entry.status), ["Ana", "absent", "Ben"]);
  same(ticked(preview).map(unnamed), [1, 0]);
});

Deno.test("a name that cannot be stored is never ticked, until it is mended", () => {
  const preview = previewOf([{ name: "x".repeat(61) }, { name: "Chlo�", flag: "unfit" }]);
  same(ticked({ ...preview, all: true }), []);
  preview.edits = replaced(preview, candidates(preview, []).all[1], [{ name: "Chloé" }]);
  same(ticked(preview).map(({ name }) => name), ["Chloé"]);
});
