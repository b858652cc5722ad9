import { deepStrictEqual as same, ok } from "node:assert/strict";
import { hostFirst, isPlainList } from "../../../static/features/guests/typed_names.ts";
import { currentEvening, isOpen } from "../../../static/features/home/current.ts";
import { Party } from "../../support/deno/party.ts";

const HOUR = 3_600_000;
const TONIGHT = new Date(2027, 5, 12, 21).getTime();
const TODAY = Date.UTC(2027, 5, 12) / (24 * HOUR);

Deno.test("names are read however a host lists them", () => {
  for (
    const others of [
      "Hugo\nInès\nJean-Luc\nChloé M.",
      "Hugo, Inès, Jean-Luc et Chloé M.",
      "- Hugo\r\n- Inès\r\n\r\n- Jean-Luc & Chloé M.\r\n",
      "1. Hugo; Inès; Jean-Luc\n2. Chloé M.",
    ]
  ) {
    ok(isPlainList(others), others);
    same(hostFirst(" Léa ", others), ["Léa", "Hugo", "Inès", "Jean-Luc", "Chloé M."]);
  }
  same(hostFirst("Léa, Hugo", "Inès and Jules."), ["Léa", "Hugo", "Inès", "Jules"]);
});

Deno.test("a host who is in their own list plays once, and the seats keep their order", () => {
  same(hostFirst("Léa", "Hugo\nlea\nInès"), ["Léa", "Inès", "Hugo"]);
  same(hostFirst("Léa", "Léa, Hugo, Hugo, Léa"), ["Léa", "Hugo", "Hugo", "Léa"]);
});

Deno.test("a list that holds more than names is checked first", () => {
  for (
    const text of [
      "Hugo\toui\nInès\tnon",
      "Martin, Léa\nPetit, Hugo",
      "Hugo (peut-être)\nInès",
      "Hugo +1\nInès",
      "Invités :\nHugo",
      "hugo@example.org",
      "Hugo ne vient pas ce soir",
    ]
  ) ok(!isPlainList(text), text);
});

/** `played` is in hours before tonight, and `day` in days after it. */
function evening({ played, day, touched = 0, ...more }) {
  const party = new Party(4);
  if (day !== undefined) party.write({ kind: "invitation", day: TODAY + day });
  if (played !== undefined) party.start("candyman", 0, 4, { at: TONIGHT - played * HOUR });
  return { evening: party.evening, header: { deleted: "" }, touched, ...more };
}

Deno.test("a second game joins the evening being played, and never last week's or next week's", () => {
  const [playing, past, ahead] = [{ played: 3 }, { played: 24, touched: 9 }, { day: 7 }].map(
    evening,
  );
  ok(currentEvening([past, ahead, playing], TONIGHT) === playing);
  same(currentEvening([past, ahead], TONIGHT), undefined);
  same([playing, past, ahead].map((log) => isOpen(log.evening, TONIGHT)), [true, false, true]);
});

Deno.test("a party prepared for tonight comes before one with no date, even past midnight", () => {
  const [tonight, undated, missed] = [{ day: 0 }, { touched: 9 }, { day: -1 }].map(evening);
  for (const now of [TONIGHT, TONIGHT + 4 * HOUR]) {
    ok(currentEvening([undated, missed, tonight], now) === tonight);
  }
  ok(currentEvening([missed, undated], TONIGHT) === undated);
});

Deno.test("Play never joins a captain's table, a deleted evening or a rehearsal", () => {
  const logs = [{ isPart: true }, { header: { deleted: "elsewhere" } }, {}]
    .map((more) => evening({ played: 1, ...more }));
  logs[2].evening.rehearsal = true;
  same(currentEvening(logs, TONIGHT), undefined);
});
