// What a guest or a host does next in a dealt game of Amours. Both choose among the same few true
// events, so that they often record the same one.

import { backwards } from "./guests.ts";

function happening({ state, deal }, roll) {
  const draw = Math.floor(roll() ** 2 * 4);
  const [one, spouse] = state.couples[draw % state.couples.length].partners;
  const lover = deal.secrets.get(one);
  if (draw === 1) return { type: "divorce", accuser: spouse, named: lover, confessed: true };
  if (draw === 2 && state.cupidIsIn) return { type: "cupid", named: [one, lover], right: true };
  if (draw === 3) return { type: "divorce", accuser: one, named: lover, confessed: false, lover };
  const witnesses = state.players.filter((seat) => seat !== one && seat !== lover).slice(0, 2);
  return { type: "wedding", lovers: [one, lover], witnesses };
}

/** The event that each announcement would become, by what it says. */
const meant = new Map();

export function byGuest({ table, head, announcements: { open: [asked] } }, roll) {
  if (table.state.over || !table.deal) return null;
  if (!asked) {
    const whole = happening(table, roll);
    const { confessed: _, lover: __, right: ___, ...event } = whole;
    meant.set(JSON.stringify(event), whole);
    const seat = event.lovers?.[0] ?? event.accuser ?? table.state.cupid;
    return { kind: "announce", guest: table.holder(seat), event };
  }
  const [event, target] = [meant.get(JSON.stringify(asked.entry.event)), asked.entry.id];
  if (event.lovers && roll() < 0.2) return { kind: "answer", target, answer: "refused" };
  if (event.lover && !asked.denied) return { kind: "answer", target, answer: "denied" };
  return { kind: "event", after: head, event };
}

export function byHost({ table, head: after, last, done, announcements: { open: [asked] } }, roll) {
  const [draw, isPlayed] = [roll(), done.length > 3];
  if (isPlayed && (table.state.over || draw < 0.15)) {
    return { kind: "undo", after, target: last.entry.id };
  }
  if (table.state.over || !table.deal) return null;
  if (asked && draw < 0.3) return { kind: "answer", target: asked.entry.id, answer: "aside" };
  if (isPlayed && draw > 0.85) {
    return { kind: "insert", after, target: table.move.id, event: happening(table.previous, roll) };
  }
  const [out] = table.result().out;
  if (out && draw > 0.75) {
    return { kind: "seat", after, seat: table.state.couples[0].partners[0], guest: out };
  }
  const event = asked ? meant.get(JSON.stringify(asked.entry.event)) : happening(table, roll);
  return { kind: "event", after, event: backwards(event) };
}
