// Which of a game's notices is shown, and that the others only wait.

import { deepStrictEqual as same } from "node:assert/strict";
import { AlertQueue } from "../../../static/ui/frame/alert_queue.ts";

const hint = { id: "hint", text: "" };
const old = { id: "old", text: "", alarm: true };
const news = { id: "news", text: "", alarm: true };
const range = { id: "range", text: "", first: true };

Deno.test("an alarm that lasts does not hide a newer one, and is back when that one ends", () => {
  const queue = new AlertQueue();
  queue.order([old]);
  same(queue.order([old, news]), [news, old]);
  queue.order([]); // A form was open.
  same(queue.order([old, news]), [news, old]);
  same(queue.order([old]), [old]);
});

Deno.test("a newer notice waits behind an alarm, and those of one moment keep their order", () => {
  const queue = new AlertQueue();
  queue.order([old, news]);
  same(queue.order([hint, old, news]), [old, news, hint]);
});

Deno.test("being out of range comes before any later alarm", () => {
  const queue = new AlertQueue();
  queue.order([range]);
  same(queue.order([hint, news, range]), [range, news, hint]);
});
