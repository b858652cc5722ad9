// Each event in words: what happens, and which tokens and cards change hands.

import { listed, t, tn } from "../../language.js";

/** @typedef {import("../game/screens.js").Turn<import("../../games/amours.js").Amours>} Turn */

/** @param {Turn} turn */
function newCouple({ before, after }) {
  return after.couples.find((couple) => !before.couples.includes(couple));
}

/** @param {Turn} turn */
export function tell(turn) {
  const { event, before, after, name } = turn;
  const names = (/** @type {string[]} */ seats) => listed(seats.map(name));
  if (event.type === "couples") {
    const couples = after.couples.map(({ partners }) => partners.map(name).join(" & ")).join(", ");
    const cupid = after.cupid
      ? ` ${t("{name} is the Black Cupid.", { name: name(after.cupid) })}`
      : "";
    return t("The couples: {couples}.", { couples }) + cupid;
  }
  const fallen = before.players.filter((seat) => before.isIn(seat) && !after.isIn(seat));
  const out = tn("{names} is out.", "{names} are out.", fallen.length, { names: names(fallen) });
  const partners = event.type === "wedding" ? event.lovers : newCouple(turn)?.partners;
  const marry = partners && t("{names} marry.", { names: names(partners) });
  if (event.type !== "wedding") return [cause(turn), out, marry].filter(Boolean).join(" ");
  const witnesses = [...new Set(/** @type {string[]} */ (event.witnesses))];
  const witnessed = tn("Witness: {names}.", "Witnesses: {names}.", witnesses.length, {
    names: names(witnesses),
  });
  return [marry, out, witnessed].join(" ");
}

/** @param {Turn} turn */
function cause({ event, before, name }) {
  if (event.type === "divorce") {
    const names = { accuser: name(event.accuser), named: name(event.named) };
    return event.confessed
      ? t("{accuser} asks for a divorce, and {named} confesses.", names)
      : t("{accuser} accuses {named}, wrongly.", names);
  }
  if (event.type === "cupid") {
    const names = listed(event.named.map(name));
    return event.right
      ? t("Cupid exposes {names}.", { names })
      : t("Cupid accuses {names}, wrongly.", { names });
  }
  const both = event.player !== before.cupid && event.with_spouse;
  const gone = both ? [event.player, before.spouseOf(event.player)] : [event.player];
  return tn("{names} goes home.", "{names} go home.", gone.length, {
    names: listed(gone.map(name)),
  });
}

/** @param {Turn} turn */
export function chores(turn) {
  if (turn.event.type === "couples") return [];
  const lines = [...rings(turn), ...(turn.after.over ? [] : cards(turn))];
  return lines.length ? lines : [t("No token or card changes hands.")];
}

/** @param {Turn} turn */
function* rings(turn) {
  const { event, before, after, name } = turn;
  const couple = newCouple(turn);
  for (const seat of after.players) {
    const count = after.singlesOf(seat) - before.singlesOf(seat);
    if (count)
      yield tn("{name} takes {count} single ring.", "{name} takes {count} single rings.", count, {
        name: name(seat),
      });
  }
  if (event.type === "wedding") {
    yield t("{names} take a new double ring.", { names: listed(event.lovers.map(name)) });
  }
  for (const { partners, doubles } of before.couples.filter(
    (old) => !after.couples.includes(old),
  )) {
    if (!doubles) continue;
    const heir =
      event.type === "cupid"
        ? after.cupid
        : partners.find((seat) => couple?.partners.includes(seat));
    const values = { name: heir ? name(heir) : "", names: listed(partners.map(name)) };
    if (!heir) {
      yield tn(
        "{names} put {count} double ring back in the box.",
        "{names} put {count} double rings back in the box.",
        doubles,
        values,
      );
    } else if (heir === after.cupid) {
      yield tn(
        "{names} hand {count} double ring to {name}.",
        "{names} hand {count} double rings to {name}.",
        doubles,
        values,
      );
    } else {
      yield tn(
        "{name} keeps {count} double ring from the old couple.",
        "{name} keeps {count} double rings from the old couple.",
        doubles,
        values,
      );
    }
  }
}

/** @param {Turn} turn */
function* cards(turn) {
  const { event, before, name, dealt } = turn;
  const couple = newCouple(turn);
  if (couple && !dealt) {
    yield t("{names} put their Love cards together.", { names: listed(couple.partners.map(name)) });
  }
  if (before.chosenLovers) {
    if (event.type === "wedding") yield t("The newlyweds may each choose a new lover.");
  } else if (event.type === "wedding") {
    for (const [newlywed, spouse] of [event.lovers, [...event.lovers].reverse()]) {
      const names = { name: name(newlywed), rival: name(before.spouseOf(spouse)) };
      if (!dealt) yield t("{rival} gives their Betrayal card to {name}.", names);
      yield t("Tell the table: {name} now stands in for {rival} as a lover.", names);
    }
  } else if (event.type === "leave" && event.with_spouse && event.player !== before.cupid) {
    yield dealt
      ? t("Two lovers have changed: ask everyone to look at their role again.")
      : t("Before they go, they tell their two lovers, who now love each other.");
  } else if (couple) {
    yield t("The new spouses keep their own lovers.");
  }
}
