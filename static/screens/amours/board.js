// The couples and their rings at a glance, and at the end why the winners won.

import { bestCouples } from "../../games/amours.js";
import { listed, t, tn } from "../../language.js";
import { laptop } from "../../sync/sync.js";
import { go } from "../../ui/router.js";
import { icon, view } from "../../ui/view.js";
import { pass } from "../deal/pass.js";
import { slipsFit } from "../deal/status.js";
import { button, notice, paragraph, primary, section } from "../parts/controls.js";
import { printed } from "../parts/links.js";
import { waysToStart } from "./couples.js";
import { tale } from "./picture.js";

/** @typedef {import("../../games/amours.js").Amours} Amours */
/** @typedef {import("../game/place.js").Place} Place */

/** @param {Place} place */
export function board(place) {
  /** @type {Amours} */ const game = place.state;
  if (!game.couples.length) return waysToStart(place);
  const { out, winners } = place.table.result();
  const couples = game.over ? ranked(game) : game.couples;
  const cards = couples.map((couple) => {
    const [a, b] = couple.partners;
    const singles = game.singlesOf(a) + game.singlesOf(b);
    return view("couple", {
      root: { "data-key": a + b, class: winners.includes(a) && "winner" },
      first: place.name(a),
      second: place.name(b),
      tokens: tokens(couple.doubles, singles),
      total: game.rings(couple),
      unit: tn("ring", "rings", game.rings(couple)),
    });
  });
  const cupid =
    game.cupid &&
    game.cupidIsIn &&
    view("cupid", {
      root: { class: winners.includes(game.cupid) && "winner" },
      name: place.name(game.cupid),
      tokens: tokens(game.cupidDoubles, game.singlesOf(game.cupid)),
      total: game.score(game.cupid),
      unit: tn("ring", "rings", game.score(game.cupid)),
    });
  const gone = out.map((seat) =>
    view("out", {
      name: seatName(place, seat),
      tokens: tokens(seat === game.cupid ? game.cupidDoubles : 0, game.singlesOf(seat)),
    }),
  );
  return {
    body: [
      game.over && tale(place),
      !game.turns && !game.over && beforePlay(place),
      section(
        tn("{count} couple", "{count} couples", couples.length),
        view("couples", { root: [...cards, cupid] }),
      ),
      gone.length > 0 && section(t("Out, but can still witness"), view("outs", { root: gone })),
    ],
    actions: [
      primary(t("Wedding"), () => place.ask("wedding"), { icon: "amours", class: "tall" }),
      button(t("Divorce"), () => place.ask("divorce"), { icon: "broken", class: "tall" }),
      game.cupidIsIn &&
        button(t("Cupid"), () => place.ask("cupid"), { icon: "arrow", class: "tall" }),
    ],
  };
}

/** Richest first, and those who win a tie before those who lose it. @param {Amours} game */
function ranked(game) {
  const best = bestCouples(game);
  const others = game.couples.filter((couple) => !best.includes(couple));
  return [...best, ...others.sort((a, b) => game.rings(b) - game.rings(a))];
}

/** Someone who took over another seat leaves their old one among those who are out. @param {Place} place @param {string} seat */
function seatName({ table, name }, seat) {
  if (table.seatOf(table.holder(seat)) !== seat)
    return t("{name} (former seat)", { name: name(seat) });
  return seat === table.state.cupid ? t("{name} (Cupid)", { name: name(seat) }) : name(seat);
}

/** @param {Place} place */
function beforePlay(place) {
  const { chosenLovers } = place.state;
  if (place.game.seen.size || !(place.table.deal || chosenLovers)) return null;
  const ways = button(t("Other ways to deal"), () => go(`${place.path}/deal`), { class: "quiet" });
  if (chosenLovers)
    return notice(t("Nothing is secret yet: everyone chooses their own lover."), ways);
  if (laptop.link !== "online") {
    const passing = button(t("Pass the phone"), () => pass(place), { icon: "phone" });
    return notice(t("The lovers are dealt. Let each guest look at theirs."), [passing, ways]);
  }
  const print = button(t("Print the slips"), printed(`${place.log.id}/slips`), { icon: "print" });
  const text = t("The lovers are dealt. Each guest scans their slip to see theirs.");
  return notice(text, [!slipsFit(place) && print, ways]);
}

/** @param {number} doubles @param {number} singles */
function counted(doubles, singles) {
  return [
    doubles > 0 && tn("{count} double ring", "{count} double rings", doubles),
    singles > 0 && tn("{count} single ring", "{count} single rings", singles),
  ].filter((part) => part !== false);
}

/** The tokens as they lie on the table. @param {number} doubles @param {number} singles */
function tokens(doubles, singles) {
  if (!doubles && !singles) return null;
  const symbols = [...Array(doubles).fill("double"), ...Array(singles).fill("single")];
  return { content: symbols.map(icon), "aria-label": listed(counted(doubles, singles)) };
}

/** @param {Place} place */
export function outcome({ state, name }) {
  /** @type {Amours} */ const game = state;
  /** @param {string[]} seats @param {number} doubles @param {number} total */
  const sum = (seats, doubles, total) => {
    const rings = tn("{count} ring", "{count} rings", total);
    const tokens = listed(counted(doubles, total - 2 * doubles));
    const detail = total ? t("{rings}: {tokens}", { rings, tokens }) : rings;
    return view("row-with-action", { title: seats.map(name).join(" & "), detail, action: null });
  };
  const best = bestCouples(game);
  const most = game.rings(best[0]);
  const lines = ranked(game).map((couple) =>
    sum(couple.partners, couple.doubles, game.rings(couple)),
  );
  const cupid = game.cupidIsIn && game.cupid ? game.cupid : null;
  const cupidRings = cupid ? game.score(cupid) : -1;
  if (cupid)
    lines[cupidRings > most ? "unshift" : "push"](sum([cupid], game.cupidDoubles, cupidRings));

  const reasons = [t("A double ring counts for two.")];
  const tied = game.couples.filter((couple) => game.rings(couple) === most).length > 1;
  if (cupidRings > most) reasons.push(t("Cupid has more rings than any couple."));
  else if (best.length > 1) reasons.push(t("Starting couples that are tied share the win."));
  else if (tied && best[0].byWedding && !game.remarriageBreaksTies) {
    reasons.push(t("The tie goes to the couple that last celebrated a wedding."));
  } else if (tied) reasons.push(t("The tie goes to the newest couple."));
  if (cupidRings === most) reasons.push(t("Cupid needed strictly more."));
  return [view("rows", { root: lines }), paragraph(reasons.join(" "))];
}
