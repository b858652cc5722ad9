// What a player of Amours et Trahisons may announce, and who must answer.

import { Fields, Illegal } from "../../core/rules/fields.ts";
import type { Claim } from "../../core/rules/rules.ts";
import { type Amours, apply, type Event, read } from "./rules.ts";

/** Throws a `Refusal` if that cannot be announced now. Any answer in `event` is ignored. */
export function claim(game: Amours, event: Fields): Claim {
  if (game.over) throw new Illegal("game_over");
  const announced = agreed(game, event);
  apply(game, announced);
  if (announced.type === "wedding") {
    const [a, b] = announced.lovers;
    return { by: a, awaited: [b], subject: `wedding ${pair(game, a, b)}` };
  }
  if (announced.type === "divorce") {
    const { accuser, named } = announced;
    // It accuses today's spouse, so it does not outlive that marriage.
    const spouse = game.spouseOf(accuser);
    return { by: accuser, awaited: [named], subject: `divorce ${accuser} ${spouse} ${named}` };
  }
  if (announced.type === "cupid" && game.cupid) {
    const { named } = announced;
    return { by: game.cupid, awaited: [...named], subject: `cupid ${pair(game, ...named)}` };
  }
  throw new Illegal("not_a_choice", { field: "type", choices: "wedding, divorce, cupid" });
}

/** The event as it would be if nobody denied it. */
function agreed(game: Amours, event: Fields): Event {
  return read(game, new Fields({ ...event.json, confessed: true, right: true }));
}

function pair(game: Amours, ...seats: string[]): string {
  return game.players.filter((player) => seats.includes(player)).join(" ");
}
