import { deepStrictEqual as same } from "node:assert/strict";
import { DURATION, NewsQueue } from "../../../static/pages/board/news_queue.ts";
import { Connection, moment } from "../../../static/pages/common/connection.ts";
import { leading } from "../../../static/ui/top_ranks.ts";

const news = (key: string, old = false) => ({ key, result: false, old });
const result = (key: string) => ({ key, result: true, old: false });

/** All that the queue has to say, from the moment `from`. */
function hear(queue, from = 0) {
  const said = [];
  for (let now = from, next; (next = queue.showing(now)); now += DURATION) {
    said.push(next.key);
  }
  return said;
}

Deno.test("a wedding and two results that come together are each announced, once", () => {
  const queue = new NewsQueue([result("earlier")]);
  const standing = [news("wedding"), result("love"), result("sweets"), result("earlier")];
  queue.learn(standing);
  queue.learn(standing);
  same(hear(queue), ["wedding", "love", "sweets"]);
  queue.learn(standing);
  same(hear(queue), []);
});

Deno.test("what is taken back leaves the screen, and the next has its whole time", () => {
  const queue = new NewsQueue([]);
  queue.learn([news("second"), result("love")]);
  same(queue.showing(0).key, "second");
  queue.learn([news("first", true), result("love")]);
  same(queue.showing(DURATION - 1).key, "love");
  same(queue.showing(DURATION + 1).key, "love");
});

Deno.test("a result that comes back after a correction is announced again", () => {
  const queue = new NewsQueue([news("wedding"), result("Ana")]);
  queue.learn([result("Ben")]);
  same(hear(queue), ["Ben"]);
  queue.learn([news("wedding"), result("Ana")]);
  same(hear(queue), ["Ana"]);
});

Deno.test("a page is cut off since its last answer, whatever the order of the answers", () => {
  const contact = new Connection(0);
  const [first, second, third, fourth] = [1, 2, 3, 4].map(() => contact.ask());
  same(contact.answered(third, 50), true);
  same(contact.answered(second, 60), false);
  contact.failed(first);
  same(contact.lostSince, null);
  contact.failed(fourth);
  same(contact.lostSince, 50);
  contact.answered(contact.ask(), 90);
  same(contact.lostSince, null);
});

Deno.test("a moment has its day once that is no longer today", () => {
  const at = new Date(2026, 11, 24, 21, 42).getTime();
  same(moment(at, at + 60_000, "en"), "21:42");
  same(moment(at, at + 6 * 3_600_000, "fr"), "jeudi 24 décembre à 21:42");
});

Deno.test("a shortened ranking never stops inside a tie", () => {
  const ranked = [5, 3, 3, 3, 1].map((points) => ({ points }));
  same([1, 2, 4, 9, undefined].map((count) => leading(ranked, count).length), [1, 4, 4, 5, 5]);
});
