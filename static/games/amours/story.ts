// Each event, in sentences to read aloud.

import type { Played, Turn } from "../../play/screen.ts";
import { listed, t, tn } from "../../ui/language.ts";
import type { Amours, Couple, Cupid, Divorce, Event, Leave, Wedding } from "./rules.ts";

export function newCouple({ before, after }: Turn<Amours>): Couple | undefined {
  return after.couples.find((couple) => !before.couples.includes(couple));
}

export function tell(event: Played<Event>, turn: Turn<Amours>): string {
  if (event.type === "couples") return tellCouples(turn);
  if (event.type === "wedding") {
    return [tellMarriage(event.lovers, turn), tellFall(turn), tellWitnesses(event, turn)].join(" ");
  }
  const couple = newCouple(turn);
  const marriage = couple ? [tellMarriage(couple.partners, turn)] : [];
  return [tellCause(event, turn), tellFall(turn), ...marriage].join(" ");
}

function tellCouples({ after, name }: Turn<Amours>): string {
  const couples = after.couples.map(({ partners }) => partners.map(name).join(" & ")).join(", ");
  const cupid = after.cupid ? [t("{name} is the Black Cupid.", { name: name(after.cupid) })] : [];
  return [t("The couples: {couples}.", { couples }), ...cupid].join(" ");
}

function tellMarriage(partners: readonly string[], { name }: Turn<Amours>): string {
  return t("{names} marry.", { names: listed(partners.map(name)) });
}

function tellFall({ before, after, name }: Turn<Amours>): string {
  const fallen = before.players.filter((seat) => before.isIn(seat) && !after.isIn(seat));
  const names = listed(fallen.map(name));
  return tn("{names} is out.", "{names} are out.", fallen.length, { names });
}

export function tellWitnesses(wedding: Wedding, { name }: Turn<Amours>): string {
  const witnesses = [...new Set(wedding.witnesses)]; // Cupid may be both.
  const names = listed(witnesses.map(name));
  return tn("Witness: {names}.", "Witnesses: {names}.", witnesses.length, { names });
}

export function tellCause(event: Divorce | Cupid | Leave, { before, name }: Turn<Amours>): string {
  switch (event.type) {
    case "divorce": {
      const names = { accuser: name(event.accuser), named: name(event.named) };
      return event.confessed
        ? t("{accuser} asks for a divorce, and {named} confesses.", names)
        : t("{accuser} accuses {named}, wrongly.", names);
    }
    case "cupid": {
      const names = listed(event.named.map(name));
      return event.right
        ? t("Cupid exposes {names}.", { names })
        : t("Cupid accuses {names}, wrongly.", { names });
    }
    case "leave": {
      const { player, with_spouse } = event;
      const gone = with_spouse ? [player, before.spouseOf(player)] : [player];
      const names = listed(gone.map(name));
      return tn("{names} goes home.", "{names} go home.", gone.length, { names });
    }
  }
}
