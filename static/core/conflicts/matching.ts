// Which of two phones' changes are about the same thing. Each has one twin at most, so a round
// that was really played twice still counts twice.

import type { Moved } from "../evening/table.ts";
import { attempt, Fields, type Json, Refusal } from "../rules/fields.ts";
import { CLAIMS, DEALERS } from "../rules/registry.ts";
import type { Claim } from "../rules/rules.ts";
import { type Change, gist, lineOf, unordered } from "./changes.ts";

type Alike = (mine: Change, theirs: Change) => boolean;

const gistOf = (change: Change) => gist(lineOf(change.table));

/** Their twin of each of mine that has one. */
export function twinsOf(mine: Change[], theirs: Change[]): Map<Change, Change> {
  const twins = new Map<Change, Change>();
  const pair = (alike: Alike) => {
    for (const own of mine.filter((change) => !twins.has(change))) {
      const taken = new Set(twins.values());
      const twin = theirs.find((other) => !taken.has(other) && alike(own, other));
      if (twin) twins.set(own, twin);
    }
  };
  const added = (changes: Change[]) => changes.filter(({ kind }) => kind === "added");
  const stands = ({ kind }: Change) => kind === "added" || kind === "corrected";
  const gone = (id: string) => theirs.some((other) => other.id === id && other.kind === "undone");

  pair((own, other) => own.id === other.id && own.kind === other.kind);
  const paired = new Set([...twins].flat());
  const free = (changes: Change[]) => added(changes).filter((change) => !paired.has(change));
  for (const [own, other] of inStep(free(mine), free(theirs))) twins.set(own, other);
  // One phone corrected a move, where the other undid it and entered it again.
  const isNew = (own: Change) => own.kind === "added" || (stands(own) && gone(own.id));
  pair((own, other) => isNew(own) && other.kind === "added" && gistOf(own) === gistOf(other));
  // Both entered it alike, and one has corrected it since.
  pair((own, other) =>
    own.kind === "added" && other.kind === "added" &&
    own.gists.some((each) => other.gists.includes(each))
  );
  pair((own, other) =>
    own.kind === "added" && other.kind === "added" && haveSameRoles(own.table, other.table) &&
    roundEndedBy(own.table) === roundEndedBy(other.table)
  );
  // The same wedding with another witness, or the same accusation with another answer.
  pair((own, other) => {
    const subject = own.kind === "added" && other.kind === "added" && claimIn(own)?.subject;
    return subject ? subject === claimIn(other)?.subject : false;
  });
  return twins;
}

/** What a player would have announced for this move. */
function claimIn({ table: { rules, previous, event } }: Change): Claim | null {
  const claim = event && attempt(() => CLAIMS[rules]?.claim(previous.state, new Fields(event)));
  return claim instanceof Refusal ? null : claim ?? null;
}

/** Whether mine tells nothing that its twin has not told. */
export function repeats(mine: Change, twin: Change): boolean {
  if (mine.kind === "added") return twin.gists.includes(gistOf(mine));
  return mine.kind !== "corrected" || gistOf(mine) === gistOf(twin);
}

/** Whether the twins are one round or event, which the two phones never entered alike. */
export function disputes(mine: Change, twin: Change): boolean {
  return mine.kind === "added" && mine.id !== twin.id &&
    !mine.gists.some((each) => twin.gists.includes(each));
}

/** Its number, or 0 if this move ends none. */
function roundEndedBy({ rules, state, previous }: Moved): number {
  const dealer = DEALERS[rules];
  if (!dealer?.EACH_ROUND) return 0;
  const number = dealer.roundNumber(previous.state);
  return dealer.roundNumber(state) > number ? number : 0;
}

/** Whether both moves end a round, and name the same player for each role that both name. */
function haveSameRoles(one: Moved, other: Moved): boolean {
  if (!roundEndedBy(one) || !roundEndedBy(other)) return false;
  const theirs: Json = { ...other.event };
  return Object.entries({ ...one.event }).every(([role, seat]) =>
    !one.state.players.includes(seat) || (theirs[role] ?? seat) === seat
  );
}

/** Whether two events could be one, with a name misheard: they share roles, or all but a detail. */
export function resembles(mine: Change, theirs: Change): boolean {
  if (haveSameRoles(mine.table, theirs.table)) return true;
  const [own, told] = [mine, theirs].map(claimIn).map((each) => each && [each.by, ...each.awaited]);
  if (own && told) return own.some((seat) => told.includes(seat));
  const [one, other] = [mine, theirs].map(({ table }): Json => ({ ...table.event }));
  const details = Object.keys({ ...one, ...other });
  const differing = details.filter((name) => unordered(one[name]) !== unordered(other[name]));
  return one.type === other.type && details.length > 2 && differing.length === 1;
}

/** The most pairs that say the same thing, in the same order on both sides. */
function inStep(mine: Change[], theirs: Change[]): [Change, Change][] {
  const [left, right] = [mine.map(gistOf), theirs.map(gistOf)];
  const most = Array.from({ length: left.length + 1 }, () => Array(right.length + 1).fill(0));
  for (let i = left.length - 1; i >= 0; i--) {
    for (let j = right.length - 1; j >= 0; j--) {
      const apart = Math.max(most[i + 1][j], most[i][j + 1]);
      most[i][j] = left[i] === right[j] ? most[i + 1][j + 1] + 1 : apart;
    }
  }
  const pairs: [Change, Change][] = [];
  for (let [i, j] = [0, 0]; i < left.length && j < right.length;) {
    if (left[i] === right[j]) pairs.push([mine[i++], theirs[j++]]);
    else if (most[i + 1][j] >= most[i][j + 1]) i++;
    else j++;
  }
  return pairs;
}
