// The questions that enter a round once it is over. Who is offered depends on public facts only.

import { drawn, one, type Opened, type Questions } from "../../play/questions.ts";
import type { Asking, Form } from "../../play/screen.ts";
import { t, tn } from "../../ui/language.ts";
import { draft } from "../../ui/router.ts";
import { among, latecomers, type Ticks } from "./customers.ts";
import type { Candyman, Event, Round } from "./rules.ts";
import { type Sales, salesPage } from "./sales.tsx";

export const round: Form<Candyman, Event, Round, Ticks> = {
  title: () => t("The round"),
  canHappen: () => true,
  picks: ({ candyman, police, buyers, accused, caught }) => ({
    candyman,
    police,
    buyers,
    accused,
    roles: [candyman, police],
    sales: { buyers, accused, roles: [candyman, police], caught },
  }),
  *ask(asking) {
    const { state, people } = asking;
    const { present } = state.roster;
    const candyman = yield* one({
      name: "candyman",
      label: t("Candyman"),
      question: t("Who was the Candyman?"),
      choices: people(present),
    });
    const police = yield* one({
      name: "police",
      label: t("Officer"),
      question: t("Who was the officer?"),
      choices: people(present.filter((seat) => seat !== candyman)),
    });
    const roles = [candyman, police];
    const customers = yield* inTime(asking, state.customers(candyman, police));
    const sales = yield* drawn<Sales>({
      name: "sales",
      label: t("Sales and arrest"),
      question: t("Who bought a sweet?"),
      draw: () => salesPage(customers, roles, asking),
      fits: (answer) => {
        const { buyers, accused } = among(customers, roles, answer);
        return buyers.length === answer.buyers.length && accused.length === answer.accused.length;
      },
      show: summary,
    });
    const { buyers, accused } = among(customers, roles, sales);
    return { type: "round", candyman, police, buyers, accused, caught: sales.caught };
  },
};

/** Without those who sat down while the round was being played. */
function* inTime(
  { place, table, name }: Asking<Candyman, Event>,
  seats: string[],
): Questions<string[]> {
  const { target } = draft<Opened>();
  const corrected = place.table.after("round").find(({ move }) => move.id === target);
  const named = corrected ? Object.values(corrected.event).flat() : [];
  const [late, players] = [latecomers(table), [] as string[]];
  for (const seat of seats) {
    const played = !late.includes(seat) || (yield* one({
      name: `played ${seat}`,
      label: name(seat),
      question: t("Did {name} arrive in time to play this round?", { name: name(seat) }),
      choices: [
        { value: true, label: t("Played this round") },
        { value: false, label: t("Starts with the next") },
      ],
      // Whoever joined after the deal got no role.
      presumed: named.includes(seat) ? true : table.deal ? false : undefined,
    }));
    if (played) players.push(seat);
  }
  return players;
}

function summary({ buyers, accused, caught }: Sales): string {
  return [
    tn("{count} sweet", "{count} sweets", buyers.length),
    accused.length > 0 && tn("{count} false lead", "{count} false leads", accused.length),
    caught && t("arrest"),
  ].filter(Boolean).join(" · ");
}
